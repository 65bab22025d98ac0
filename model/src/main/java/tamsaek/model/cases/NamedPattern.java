package tamsaek.model.cases;

import java.util.Locale;
import tamsaek.model.text.Message;

/** A constant of an enum that gives a family its name and its description. */
public interface NamedPattern {
  String name();

  Message description();

  /** Returns the family's name: {@code OPEN_FIELD} is {@code open-field}. */
  default String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** Returns the family of this name that a change makes. */
  default Variation madeBy(Change change) {
    return new Variation(label(), description(), change);
  }
}
