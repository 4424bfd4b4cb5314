package fields;

import cts.Agent;
import cts.Gate;
import cts.Scenario;
import cts.Worker;

final class PerThread implements Scenario {
  /** Increments a counter once in each of three rounds. */
  private static final class Incrementer extends Worker {
    final Gate[] mayGo = {new Gate(), new Gate(), new Gate()};
    final Gate[] done = {new Gate(), new Gate(), new Gate()};

    Incrementer(String name) {
      super(name);
    }

    @Override
    public void run() {
      Counter counter = Counter.named("counter");
      for (int round = 0; round < mayGo.length; round++) {
        mayGo[round].await();
        counter.increment();
        counter.incrementNatively();
        done[round].open();
      }
    }
  }

  private final Incrementer reader = new Incrementer("reader");
  private final Incrementer writer = new Incrementer("writer");

  private void play(int round) {
    for (Incrementer worker : new Incrementer[] {reader, writer}) {
      worker.mayGo[round].open();
      worker.done[round].await();
    }
    Counter.mark();
  }

  @Override
  public void run() {
    Agent.call("enable FieldAccess");
    Agent.call("enable FieldAccess", reader.start().thread());
    Agent.call("enable FieldModification", writer.start().thread());
    Agent.call("disable FieldAccess");
    play(0);
    Agent.call("enable FieldAccess");
    Agent.call("disable FieldAccess", writer.thread());
    Agent.call("disable FieldModification", writer.thread());
    play(1);
    Agent.call("disable FieldAccess");
    Agent.call("disable FieldAccess", reader.thread());
    Agent.call("enable FieldModification");
    Agent.call("disable FieldModification", reader.thread());
    play(2);
    reader.join();
    writer.join();
  }
}
