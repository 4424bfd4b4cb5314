package instrumentation;

import cts.Agent;

final class ObjectConstructor extends BootTracking {
  private static int trackedInHotCode() {
    int tracked = 0;
    for (int round = 0; round < 30_000; round++) {
      int before = BootTracker.count;
      Object made = new Object();
      tracked += BootTracker.RECEIVED[before % BootTracker.RECEIVED.length] == made ? 1 : 0;
    }
    return tracked;
  }

  @Override
  void track() {
    watch();
    Agent.say("tracked before the change", trackedInHotCode());
    Agent.call("retransform", Object.class);
    Agent.say("a plain object", timesReceived(new Object()));
    Agent.say("a subclass", timesReceived(new ObjectConstructor()));
    Agent.say("a system class", timesReceived(new StringBuilder()));
    Agent.say("constructed by JNI", timesReceived(Agent.call("construct")));
    Agent.say("an array", timesReceived(new Object[1]));
    Agent.say("tracked in hot code", trackedInHotCode());
  }
}
