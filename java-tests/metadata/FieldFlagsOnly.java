package metadata;

import cts.Agent;
import cts.Scenario;
import java.util.List;

final class FieldFlagsOnly implements Scenario {
  private List<String> generic;
  private int read;
  private int written;

  @Override
  public void run() {
    Agent.call("watch");
    Agent.call("fields", FieldFlagsOnly.class);
  }
}
