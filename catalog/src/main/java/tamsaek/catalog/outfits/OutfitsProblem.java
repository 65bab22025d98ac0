package tamsaek.catalog.outfits;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Collectors;
import tamsaek.catalog.common.Names;
import tamsaek.catalog.definition.Definition;
import tamsaek.model.cases.Dice;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** 의상: in how many ways can one dress, with at most one item of each kind? */
public final class OutfitsProblem extends Definition {

  public OutfitsProblem() {
    super("clothes: string(1..20)[1..30][2] of a..z \"_\"");
    task(
        "Each item of clothing has a name and a kind. An outfit has at least one item, and at"
            + " most one of each kind. Count the outfits.",
        "의상마다 이름과 종류가 주어집니다. 종류별로 최대 하나씩, 전체로는 적어도 하나를 입을 때 가능한 조합의 수를 구합니다.");
    idea(
        "Each kind is a choice of its own: one of its items, or none. Multiply the numbers of"
            + " choices, and take away the one way that wears nothing.",
        "종류마다 하나를 골라 입거나 아예 입지 않을 수 있습니다. 종류별 (개수 + 1)을 모두 곱한 뒤, 하나도 입지 않는 한 가지를 뺍니다.");
    cost("O(n) time and memory.", "시간과 메모리 모두 O(n).");
    example(
        "[[\"yellow_hat\",\"headgear\"],[\"blue_sunglasses\",\"eyewear\"],"
            + "[\"green_turban\",\"headgear\"]]",
        "5");
    example(
        "[[\"crow_mask\",\"face\"],[\"blue_sunglasses\",\"face\"],"
            + "[\"smoky_makeup\",\"face\"]]",
        "3");
    promise(
        "No two items may have the same name.",
        "이름이 같은 의상이 있으면 안 됩니다.",
        input -> names(input).size() == input.get(0).asSequence().size(),
        OutfitsProblem::renamed);
    unit("{0} item", "{0} items", "의상 {0}개", 0);
    family(
        "few-kinds",
        "a few kinds with several items each",
        "종류마다 의상이 여러 개인 경우",
        (size, dice) -> wardrobe(dice.numbers(size, 0, dice.below(size / 2 + 1)), dice));
    family(
        "all-kinds-differ",
        "every item of a kind of its own",
        "의상의 종류가 모두 다른 경우",
        (size, dice) -> wardrobe(dice.permutation(size), dice));
  }

  private static Arguments wardrobe(int[] kinds, Dice dice) {
    String stem = dice.word(dice.below(4), Names.LETTERS);
    String[][] clothes = new String[kinds.length][];
    Arrays.setAll(clothes, i -> new String[] {dice.word(4, Names.LETTERS), stem + word(kinds[i])});
    return Arguments.of(Value.of(clothes));
  }

  private static Set<String> names(Arguments input) {
    return Arrays.stream(input.get(0).asStringRows())
        .map(item -> item[0])
        .collect(Collectors.toCollection(HashSet::new));
  }

  private static Arguments renamed(Arguments input, Dice dice) {
    String[][] clothes = input.get(0).asStringRows();
    Set<String> taken = names(input);
    Set<String> seen = new HashSet<>();
    for (String[] item : clothes) {
      if (!seen.add(item[0])) {
        for (int i = 0; !taken.add(item[0]); i++) {
          item[0] = word(i);
        }
      }
    }
    return Arguments.of(Value.of(clothes));
  }

  /** Returns a to z, and then aa to zz. */
  private static String word(int index) {
    return Names.LETTERS.substring(index % 26, index % 26 + 1).repeat(1 + index / 26);
  }
}
