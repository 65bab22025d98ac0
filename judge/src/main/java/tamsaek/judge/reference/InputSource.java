package tamsaek.judge.reference;

import tamsaek.judge.verdict.Given;
import tamsaek.model.text.Message;

/** Where the inputs of a comparison come from, which tells what the user can do about them. */
public enum InputSource {
  DECLARATION,
  GENERATOR,
  CATALOGUE;

  /** Returns the end of a sentence that asks for fewer or smaller inputs. */
  Message narrow() {
    return switch (this) {
      case DECLARATION -> Message.of("narrow {0}", "{0}의 범위를 좁혀 주세요", Given.INPUTS);
      case GENERATOR ->
          Message.of("narrow what {0} makes", "{0}에서 만드는 입력의 범위를 좁혀 주세요", Given.GENERATOR);
      case CATALOGUE ->
          Message.of("declare narrower limits with {0}", "{0}에 더 좁은 조건을 적어 주세요", Given.INPUTS);
    };
  }

  /** Returns the sentence that asks for more inputs that pass a validator. */
  Message makeLegal() {
    return this == GENERATOR
        ? Message.of("Have {0} make legal inputs.", "{0}에서 올바른 입력을 만들도록 고쳐 주세요.", Given.GENERATOR)
        : Message.of(
            "Make legal inputs yourself with {0}, or {1}.",
            "{0}에서 올바른 입력을 직접 만들거나 {1}.", Given.GENERATOR, narrow());
  }
}
