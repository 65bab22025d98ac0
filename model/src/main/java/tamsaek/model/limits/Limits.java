package tamsaek.model.limits;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tamsaek.model.limits.form.Spelling;
import tamsaek.model.text.Message;
import tamsaek.model.text.Refusal;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Signature;
import tamsaek.model.value.Signature.Layout;
import tamsaek.model.value.Type;
import tamsaek.model.value.Value;

/**
 * The limits of a function's input. A declaration names each parameter in order:
 *
 * <pre>
 * money: int[3..9] of 0..1000
 * n: int of 2..50; road: int[1..200][3] of (1..n, 1..n, 1..1000) connected parallel
 * dungeons: int[1..8][2] of (need: 1..1000, 1..need)
 * let width: 5..100; maps: string(width)[5..100] of "OX" once "SLE"
 * names: string(1..10)[1..20] of a..z 0..9 distinct sorted
 * records: string[1..99] of "{time: HH:MM} {0000..9999} {IN|OUT}" sorted(time)
 * </pre>
 *
 * <p>A bound is arithmetic on numbers, whole-number parameters, earlier columns, lengths and the
 * hidden sizes that {@code let} declares. {@link Trait} has the words that may follow.
 */
public final class Limits {
  private final List<Limit> parameters;
  private final List<Variable> variables;
  private final List<Rule> rules;
  private final List<Rule> cheapestFirst;

  private final List<Pin> pins;
  private final List<Key> keys;
  private final Spelling spelling;
  private final Names names;

  private Limits(Parser parser, Names names) {
    parameters = List.copyOf(parser.parameters());
    variables = List.copyOf(names.resolve(parameters));
    this.names = names;
    pins = List.copyOf(parser.pins);
    keys = List.copyOf(parser.keys);
    spelling = new Spelling(parameters.stream().map(Limit::form).toList());
    rules = List.copyOf(new Rules(parameters, variables).all());
    this.cheapestFirst = rules.stream().sorted(Comparator.comparing(Rule::stage)).toList();
  }

  /**
   * Reads a declaration.
   *
   * @throws Refusal with the place and the cause of the first mistake
   */
  public static Limits parse(String declaration) {
    Names first = new Names();
    Parser parser = new Parser(new Tokens(declaration), first);
    return first
        .forSecondReading(parser.parameters())
        .map(second -> new Limits(new Parser(new Tokens(declaration), second), second))
        .orElseGet(() -> new Limits(parser, first));
  }

  /** Tells whether the numbers that a solution gets for a parameter stay within a magnitude. */
  public boolean staysWithin(Limit limit, long most) {
    return limit.form().isPresent()
        || limit.columns().stream().map(names::extremes).allMatch(Range.of(-most, most)::holds);
  }

  /** Returns the fixed cells, which {@link #allow} does not test. */
  public List<Pin> pins() {
    return pins;
  }

  /** Returns the columns by which rows differ or ascend, which {@link #allow} does not test. */
  public List<Key> keys() {
    return keys;
  }

  /** Converts to and from the plain inputs that all other methods here take. */
  public Spelling spelling() {
    return spelling;
  }

  /** Returns the sentence that says how a parameter with a form is written. */
  public Message formOf(int parameter) {
    return Prose.form(parameters.get(parameter));
  }

  public List<Limit> parameters() {
    return parameters;
  }

  /** Returns the hidden sizes and whole-number parameters, each after those that bound it. */
  public List<Variable> variables() {
    return variables;
  }

  /** Returns the signature of a function that takes the declared parameters. */
  public Signature signature(Type result) {
    return signature(result, List.of());
  }

  /** Takes the layouts of the first parameters. In the rest, a map has a character a cell. */
  public Signature signature(Type result, List<Layout> layouts) {
    List<Signature.Parameter> declared = new ArrayList<>();
    for (Limit limit : parameters) {
      Range cells = limit.column(0).range();
      boolean isMap =
          (limit.isGrid() || limit.isAdjacencyMatrix())
              && (limit.isText() || Range.of(0, 9).holds(cells));
      Layout usual = isMap && limit.form().isEmpty() ? Layout.GRID : Layout.LIST;
      Layout layout = declared.size() < layouts.size() ? layouts.get(declared.size()) : usual;
      declared.add(new Signature.Parameter(limit.name(), limit.writtenType(), layout));
    }
    return new Signature(result, declared);
  }

  /** Returns one sentence for each limit. */
  public List<Message> describe() {
    return rules.stream().map(Rule::sentence).distinct().toList();
  }

  /** Returns the sentence of the first limit that an input of the declared types breaks. */
  public Optional<Message> firstBroken(Arguments input) {
    Map<String, Long> scope = scopeOf(input);
    for (Rule rule : cheapestFirst) {
      if (!rule.test().test(input, scope)) {
        return Optional.of(rule.sentence());
      }
    }
    return Optional.empty();
  }

  public boolean allow(Arguments input) {
    return firstBroken(input).isEmpty();
  }

  /** Returns the value that each variable has in an input. */
  public Map<String, Long> scopeOf(Arguments input) {
    Map<String, Long> scope = new HashMap<>();
    for (Variable variable : variables) {
      Value source = input.get(variable.parameter());
      if (variable.isHidden()) {
        int length = Parts.firstLength(source, variable.level());
        long unseen = variable.range().high().in(scope);
        scope.put(variable.name(), length < 0 ? unseen : length - variable.offset());
      } else if (source instanceof Value.Int number) {
        scope.put(variable.name(), number.value());
      }
    }
    return scope;
  }
}
