package tamsaek.bench.row;

import static tamsaek.bench.row.Contender.FLAT;
import static tamsaek.bench.row.Contender.PEER;
import static tamsaek.bench.row.Contender.TAMSAEK;
import static tamsaek.bench.row.Contender.TEXTBOOK;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.IntBinaryOperator;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import tamsaek.bench.flat.FlatLadders;
import tamsaek.bench.peer.JGraphT;
import tamsaek.bench.textbook.TextbookGraphs;
import tamsaek.bench.workload.Words;
import tamsaek.core.graph.WordGraph;

/** Word ladders between random pairs of listed words. Only Tamsaek has to look the two words up. */
final class LadderRows {
  private static final int WORDS = 20_000;
  private static final int FEW_WORDS = 300;
  private static final int QUERIES = 1_000;

  /** The textbook takes so long that it gets a row of its own, with fewer queries. */
  private static final int TEXTBOOK_QUERIES = 3;

  /** Query i runs from word {@code ends[2 * i]} to word {@code ends[2 * i + 1]}. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Ladders(List<String> words, int[] ends) {
    Supplier<int[]> each(IntBinaryOperator steps) {
      return () ->
          IntStream.range(0, ends.length / 2)
              .map(i -> steps.applyAsInt(ends[2 * i], ends[2 * i + 1]))
              .toArray();
    }
  }

  private LadderRows() {}

  static List<Row> all(Optional<Path> file) {
    String words =
        file.map(path -> "the six-letter words of " + path.getFileName())
            .orElse("20,000 generated words");
    Match<Ladders, int[]> queries =
        new Match<Ladders, int[]>(ladders(file, QUERIES))
            .preparing(TAMSAEK, LadderRows::tamsaek)
            .preparing(FLAT, LadderRows::flat)
            .preparing(PEER, LadderRows::peer);
    Match<Ladders, int[]> textbook =
        new Match<Ladders, int[]>(ladders(file, TEXTBOOK_QUERIES))
            .timing(TAMSAEK, on -> tamsaek(on).get())
            .preparing(TEXTBOOK, LadderRows::textbook);
    // The worst query: it visits every word, with a frontier of one.
    Match<Ladders, int[]> chain =
        new Match<Ladders, int[]>(
                (size, random) -> new Ladders(Words.chain(size, random), new int[] {0, size - 1}))
            .preparing(TAMSAEK, LadderRows::tamsaek)
            .preparing(FLAT, LadderRows::flat);
    // An index cannot be compared, so its answers to the queries are, after the timing.
    Match<Ladders, Supplier<int[]>> index =
        new Match<Ladders, Supplier<int[]>>(ladders(file, QUERIES / 10))
            .timing(TAMSAEK, LadderRows::tamsaek)
            .timing(FLAT, LadderRows::flat)
            .comparing(Supplier::get);
    return List.of(
        Row.of("word-ladder", words + ", 1,000 queries", WORDS, FEW_WORDS, queries)
            .perQuery(QUERIES)
            .withPeer("JGraphT")
            .aiming(20, PEER),
        Row.of(
                "word-ladder-chain",
                "one chain of 20,000 words, end to end",
                WORDS,
                FEW_WORDS,
                chain)
            .growingLinearly("O(letters)"),
        Row.of("word-ladder-index", "indexing " + words, WORDS, FEW_WORDS, index)
            .aiming(6, FLAT)
            .growingLinearly("O(letters)"),
        Row.of("word-ladder-whole", "indexing them and 3 queries", WORDS, FEW_WORDS, textbook));
  }

  /** Of a file's words, a smaller size takes its share. */
  private static Match.Generator<Ladders> ladders(Optional<Path> file, int queries) {
    return (size, random) -> {
      List<String> words =
          file.map(Words::read)
              .map(all -> all.subList(0, (int) Math.ceil((double) all.size() * size / WORDS)))
              .orElseGet(() -> Words.invented(size, random));
      return new Ladders(words, random.ints(2L * queries, 0, words.size()).toArray());
    };
  }

  private static Supplier<int[]> tamsaek(Ladders on) {
    WordGraph.Searcher searcher = WordGraph.of(on.words).searcher();
    return on.each((a, b) -> searcher.steps(on.words.get(a), on.words.get(b)).orElse(-1));
  }

  private static Supplier<int[]> textbook(Ladders on) {
    return on.each((a, b) -> TextbookGraphs.ladder(on.words, on.words.get(a), on.words.get(b)));
  }

  private static Supplier<int[]> flat(Ladders on) {
    return on.each(new FlatLadders(on.words)::steps);
  }

  private static Supplier<int[]> peer(Ladders on) {
    return on.each(JGraphT.ladders(on.words.size(), new FlatLadders(on.words)::neighbours));
  }
}
