package cts;

/** Runs the scenario that its argument names, in the passes that the agent asks for. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) throws ClassNotFoundException {
    Scenario scenario = (Scenario) Agent.instantiate(Class.forName(arguments[0]));
    if (Agent.usesVirtualThreads()) {
      new Worker("main") {
        @Override
        public void run() {
          runPasses(scenario);
        }
      }.start().join();
    } else {
      runPasses(scenario);
    }
    Agent.finish();
  }

  private static void runPasses(Scenario scenario) {
    runTraced(scenario);
    int warmUpRuns = Agent.beginWarmUp();
    if (warmUpRuns > 0) {
      for (int run = 0; run < warmUpRuns; run++) {
        runAndReport(scenario);
      }
      runTraced(scenario);
    }
  }

  private static void runTraced(Scenario scenario) {
    Agent.beginPass();
    runAndReport(scenario);
    Agent.endPass();
  }

  static void runAndReport(Scenario scenario) {
    try {
      scenario.run();
    } catch (Throwable uncaught) {
      Agent.say("! uncaught", uncaught);
      uncaught.printStackTrace();
    }
  }
}
