package cts;

/** The ways in which a thread comes to be. The native ones need {@code offer_thread_control}. */
public enum Origin {
  /** A platform thread, or a virtual one in a test's virtual variant. */
  WORKER,
  /** A native thread that JNI attaches. */
  ATTACHED,
  /** A thread that RunAgentThread starts. */
  AGENT,
  PLATFORM,
  VIRTUAL;

  public static Origin[] ofPlatformThreads() {
    return new Origin[] {PLATFORM, ATTACHED, AGENT};
  }

  /** Returns one of the test's own threads, which runs the body and then ends. */
  public Thread start(String name, Scenario body) {
    if (this == ATTACHED) {
      return (Thread) Agent.call("start attached", name, body);
    }
    if (this == AGENT) {
      Thread thread = Threads.platform(name, null);
      Agent.call("start agent", thread, body);
      return thread;
    }
    Thread thread = unstarted(name, body);
    thread.start();
    return thread;
  }

  /** For the origins that are not native. */
  public Thread unstarted(String name, Scenario body) {
    Runnable reporting =
        new Runnable() {
          @Override
          public void run() {
            Main.runAndReport(body);
          }
        };
    return isVirtual() ? Threads.virtual(name, reporting) : Threads.platform(name, reporting);
  }

  boolean isVirtual() {
    return this == VIRTUAL || (this == WORKER && Agent.usesVirtualThreads());
  }
}
