package locals;

import cts.Agent;
import cts.Scenario;

final class GetParked implements Scenario {
  @Override
  public void run() {
    Parked parked = Parked.startAndPark();
    System.gc();
    Agent.call("inspect", parked.thread());
    parked.release();
  }
}
