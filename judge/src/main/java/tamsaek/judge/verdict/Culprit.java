package tamsaek.judge.verdict;

import java.util.Map;
import java.util.Optional;
import tamsaek.model.value.Value;

/**
 * The part that an error is about, where that is not the checked code.
 *
 * @param file present for code, whose lines the error names as a compiler would
 * @param line present for a text that could not be read
 * @param input the one on which the reference failed, by parameter; else empty
 */
public record Culprit(
    Given part, Optional<String> file, Optional<Integer> line, Map<String, Value> input) {}
