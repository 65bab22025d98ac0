package tamsaek.catalog.bestalbum;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import tamsaek.catalog.common.Rows;
import tamsaek.catalog.definition.Definition;
import tamsaek.model.cases.Dice;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** 베스트앨범: which two songs of each genre go on the album, and in what order? */
public final class BestAlbumProblem extends Definition {
  private static final int MOST_GENRES = 99;

  public BestAlbumProblem() {
    // The site bounds neither names nor plays. These bounds keep every total within an int.
    super("let n: 1..10_000; genres: string(1..20)[n] of a..z; plays: int[n] of 1..100_000");
    task(
        "Song i has a genre and a number of plays. List the genres by their total plays,"
            + " highest first, and for each give the numbers of its two most played songs, or of its"
            + " only one. Between songs with equal plays, the lower number comes first.",
        "i번 노래의 장르와 재생 횟수가 주어집니다. 총 재생 횟수가 많은 장르부터, 장르마다 많이 재생된 노래를 두"
            + " 곡까지 골라 번호를 나열합니다. 재생 횟수가 같으면 번호가 낮은 노래가 먼저입니다.");
    idea(
        "Group the songs by genre in a hash map, and add up each genre's plays. Sort the"
            + " genres by total, and the songs within each by plays and then by number.",
        "해시 맵으로 노래를 장르별로 모으고 재생 횟수를 합산합니다. 장르는 합계 순으로, 장르 안의 노래는 재생 횟수와 번호 순으로 정렬합니다.");
    cost("O(n log n) time, O(n) memory.", "시간 O(n log n), 메모리 O(n).");
    example(
        "[\"classic\",\"pop\",\"classic\",\"classic\",\"pop\"], [500,600,150,800,2500]",
        "[4,1,3,0]");
    promise(
        "There must be fewer than 100 genres.",
        "장르는 100가지 미만이어야 합니다.",
        input -> totals(input).size() <= MOST_GENRES,
        (input, dice) -> withGenres(input, MOST_GENRES, dice));
    promise(
        "No two genres may have the same total of plays.",
        "총 재생 횟수가 같은 장르가 있으면 안 됩니다.",
        input -> {
          Collection<Long> totals = totals(input).values();
          return Set.copyOf(totals).size() == totals.size();
        },
        BestAlbumProblem::withoutTies);
    unit("{0} song", "{0} songs", "노래 {0}곡", 0);
    alsoSolves(
        "let n: 1..10_000; genres: string(1..50)[n] of a..z A..Z 0..9 \" -_&\"; plays: int[n] of 0..2^31-1");
    declaredUpTo(1000);
    variation(
        "few-genres",
        "a few genres with many songs each",
        "장르는 적고 장르마다 노래가 많은 경우",
        (input, dice) -> withGenres(input, dice.between(1, 5), dice));
    family(
        "tied-songs",
        "many songs with equal plays",
        "재생 횟수가 같은 노래가 많은 경우",
        1,
        10_000,
        (size, dice) -> songs(size, dice.oneOf(1, 99_995), 5, dice));
    family(
        "long-catalogue",
        "songs of many genres",
        "여러 장르의 노래가 섞인 경우",
        1,
        10_000,
        (size, dice) -> songs(size, 1, 99_999, dice));
  }

  private static Arguments songs(int size, int fewestPlays, int spread, Dice dice) {
    List<String> names =
        Stream.generate(() -> dice.word(4, "abcdefgh"))
            .limit(dice.between(1, Math.min(MOST_GENRES, 1 + size / 2)))
            .toList();
    Value genres = Rows.ofText(size, i -> dice.pick(names));
    return Arguments.of(genres, Value.of(dice.numbers(size, fewestPlays, fewestPlays + spread)));
  }

  private static Map<String, Long> totals(Arguments input) {
    String[] genres = input.get(0).asStrings();
    long[] plays = input.get(1).asLongs();
    Map<String, Long> totals = new HashMap<>();
    for (int song = 0; song < plays.length; song++) {
      totals.merge(genres[song], plays[song], Long::sum);
    }
    return totals;
  }

  private static Arguments withGenres(Arguments input, int most, Dice dice) {
    List<Value> genres = input.get(0).asList();
    List<Value> kept = genres.stream().distinct().limit(most).toList();
    return input.with(
        0, Value.of(genres.stream().map(it -> kept.contains(it) ? it : dice.pick(kept)).toList()));
  }

  /** Nudges the last song of each genre whose total is taken, away from the nearer bound. */
  private static Arguments withoutTies(Arguments input, Dice dice) {
    String[] genres = input.get(0).asStrings();
    long[] plays = input.get(1).asLongs();
    Map<String, Long> totals = totals(input);
    Set<Long> taken = new HashSet<>();
    for (int song = plays.length - 1; song >= 0; song--) {
      Long total = totals.remove(genres[song]);
      int step = plays[song] > MOST_GENRES ? -1 : 1;
      while (total != null && !taken.add(total)) {
        total += step;
        plays[song] += step;
      }
    }
    return input.with(1, Value.of(plays));
  }
}
