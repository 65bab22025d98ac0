package tamsaek.model.cases.shape;

import java.util.Arrays;
import tamsaek.model.cases.Dice;
import tamsaek.model.cases.NamedPattern;
import tamsaek.model.text.Message;

/** How a word resembles an earlier one. Random words never do. */
enum WordPattern implements NamedPattern {
  REPEATED_WORDS("the same words again and again", "같은 단어가 여러 번 나오는 경우"),
  ONE_LETTER_APART("each word one change from an earlier one", "앞의 단어에서 한 글자씩 바꾼 단어"),
  SHARED_PREFIXES("words that begin alike", "앞부분이 같은 단어"),
  SHARED_ENDINGS("words that end alike", "뒷부분이 같은 단어"),
  ANAGRAMS("words with the same letters in other places", "글자의 자리만 바뀐 단어");

  @SuppressWarnings("ImmutableEnumChecker") // It has no arguments, which alone could change.
  private final Message description;

  WordPattern(String english, String korean) {
    description = Message.of(english, korean);
  }

  @Override
  public Message description() {
    return description;
  }

  /** Returns a word like the model. A random word, not empty, gives whatever else it needs. */
  String imitate(String model, String random, String alphabet, Dice dice) {
    int shared = Math.min(model.length(), random.length());
    return switch (this) {
      case REPEATED_WORDS -> model;
      case ONE_LETTER_APART -> {
        char[] letters = model.toCharArray();
        letters[dice.below(letters.length)] =
            alphabet.charAt(dice.below(Math.min(alphabet.length(), dice.oneOf(3, 5, 26))));
        yield new String(letters);
      }
      case SHARED_PREFIXES -> {
        shared -= dice.oneOf(0, 0, 1);
        yield model.substring(0, shared) + random.substring(shared);
      }
      case SHARED_ENDINGS ->
          random.substring(0, random.length() - shared) + model.substring(model.length() - shared);
      case ANAGRAMS -> {
        StringBuilder word = new StringBuilder();
        Arrays.stream(dice.permutation(model.length())).forEach(i -> word.append(model.charAt(i)));
        yield word.toString();
      }
    };
  }
}
