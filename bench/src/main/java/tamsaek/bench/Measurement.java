package tamsaek.bench;

/** What one contender took for one query or job, and a hash of its answer. */
record Measurement(double millis, long allocatedBytes, long answerHash) {
  /** Of two measurements of one job, returns the less disturbed. */
  Measurement faster(Measurement other) {
    if (answerHash != other.answerHash) {
      throw new IllegalStateException("a contender gave two answers on the same data");
    }
    return millis <= other.millis ? this : other;
  }
}
