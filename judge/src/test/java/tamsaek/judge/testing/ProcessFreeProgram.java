package tamsaek.judge.testing;

import java.util.List;
import tamsaek.judge.run.Conditions;
import tamsaek.judge.run.Outcome;
import tamsaek.judge.run.Program;
import tamsaek.judge.sandbox.Confinement;
import tamsaek.model.text.Message;
import tamsaek.model.value.Arguments;

/** A program for the hunt that is one method of a test. */
public abstract class ProcessFreeProgram implements Program {
  protected abstract Outcome outcome(Arguments input, Conditions conditions);

  @Override
  public void run(Iterable<Arguments> cases, Conditions conditions, Listener listener) {
    int index = 0;
    for (Arguments input : cases) {
      if (!listener.accept(index++, input, outcome(input, conditions))) {
        return;
      }
    }
  }

  @Override
  public boolean hasCheckedBuild() {
    return false;
  }

  @Override
  public boolean usesHashSeed() {
    return false;
  }

  @Override
  public String toolchain() {
    return "this JVM";
  }

  @Override
  public List<Message> notes() {
    return List.of();
  }

  @Override
  public Confinement confinement() {
    return Confinement.NONE;
  }

  @Override
  public void close() {}
}
