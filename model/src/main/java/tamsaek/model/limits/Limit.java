package tamsaek.model.limits;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Stream;
import tamsaek.model.limits.form.Form;
import tamsaek.model.value.Type;

/**
 * What a declaration says of one parameter.
 *
 * <p>Every parameter is seen as whole numbers inside arrays: a boolean is 0 or 1, and a string is
 * one more array, of positions in the alphabet.
 *
 * @param lengths one for each level of array, outermost first, then the string's
 * @param columns one range for all numbers, or one for each place in the innermost array
 * @param alphabet the characters of the strings, simplest first and those of {@code once} last;
 *     empty for other types
 * @param once the characters that occur exactly once in the whole parameter
 * @param diagonal the number all along the diagonal of a square grid
 * @param wall the number, or the position in the alphabet, of a cell that blocks the way
 * @param form how the numbers are written, where the solution gets something else than them
 */
public record Limit(
    String name,
    Type type,
    List<Range> lengths,
    List<Column> columns,
    String alphabet,
    String once,
    OptionalLong diagonal,
    OptionalLong wall,
    Set<Trait> traits,
    Optional<Form> form) {

  public boolean has(Trait trait) {
    return traits.contains(trait);
  }

  /** Returns the type that the solution gets. */
  public Type writtenType() {
    return form.map(Form::type).orElse(type);
  }

  public boolean isText() {
    return type.scalar() == Type.Scalar.STRING;
  }

  /** Tells whether a number stands for one of the characters that occur exactly once. */
  public boolean occursOnce(long number) {
    return isText() && number >= alphabet.length() - once.length();
  }

  boolean holdsNumbers() {
    return type.scalar() == Type.Scalar.INT || type.scalar() == Type.Scalar.LONG;
  }

  /** Tells whether the parameter is one whole number, which bounds may name. */
  public boolean isNumber() {
    return !type.isArray() && holdsNumbers();
  }

  /** Tells whether the parameter is a map. Rows of a fixed few values are records, unless said. */
  public boolean isGrid() {
    if (lengths.size() != 2
        || columns.size() > 1
        || !(isEven(1) || lengths.get(1).isExact())
        || diagonal.isPresent()
        || Stream.of(Trait.DISTINCT, Trait.SORTED, Trait.SYMMETRIC, Trait.GRAPH)
            .anyMatch(this::has)) {
      return false;
    }
    return !lengths.get(1).isFixed() || has(Trait.GRID) || wall.isPresent();
  }

  public boolean isAdjacencyMatrix() {
    return has(Trait.SYMMETRIC) && column(0).range().equals(Range.of(0, 1));
  }

  /** Returns the column that governs a place in the innermost array. */
  public Column column(int place) {
    return columns.get(columns.size() == 1 ? 0 : place);
  }

  /** Returns the range of the vertices of an edge list. */
  public Range vertices() {
    return columns.get(0).range();
  }

  /** Tells whether all arrays at a level share one length. Strings choose theirs one by one. */
  public boolean isEven(int level) {
    return level < type.depth() && !has(Trait.RAGGED);
  }
}
