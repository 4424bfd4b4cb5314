package classes;

import cts.Agent;
import cts.Scenario;

final class HiddenClasses implements Scenario {
  @Override
  public void run() throws IllegalAccessException {
    ClassLoader system = Agent.name("system", ClassLoader.getSystemClassLoader());
    for (String name : new String[] {"Kind$Generic", "Kind$Interface"}) {
      Class<?> hidden = Hidden.define(name);
      Class<?>[] family = {hidden, hidden.arrayType(), hidden.arrayType().arrayType()};
      for (Class<?> type : family) {
        Agent.call("describe", type, hidden.getName().substring(hidden.getName().indexOf('/') + 1));
      }
      Listings.loaded("loaded", family);
      Listings.initiated("initiated", system, family);
    }
  }
}
