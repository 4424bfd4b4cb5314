package classes;

import cts.Agent;
import cts.Loader;
import cts.Scenario;

final class LoaderClasses implements Scenario {
  /** Makes its loader initiate its superinterface and the class that its code names. */
  abstract static class Linked implements Scenario {
    static final Object NAMED = LoaderClasses.Named.class;
  }

  public static final class Named {}

  @Override
  public void run() throws ClassNotFoundException {
    Loader loader = Agent.name("loader", new Loader());
    Agent.call("list", loader);
    Class<?> defined = loader.define("classes.Kind$Plain");
    Agent.call("list", loader);
    Listings.initiated("namesake", loader, Kind.Plain.class);

    Class<?> delegated = Class.forName("classes.Kind$Interface", false, loader);
    Class<?> linked = Loader.initialize(loader.define("classes.LoaderClasses$Linked"));
    Agent.call("list", loader);
    Agent.call("list", Agent.name("sibling", new Loader()));
    Listings.initiated("library", loader, Object.class, Scenario.class);
    Listings.initiated(
        "arrays",
        loader,
        Class.forName("[Lclasses.Kind$Plain;", false, loader),
        Class.forName("[[Lclasses.Kind$Plain;", false, loader),
        Class.forName("[Lclasses.Kind$Interface;", false, loader));

    ClassLoader system = ClassLoader.getSystemClassLoader();
    Listings.initiated("system", system, LoaderClasses.class, delegated, String.class, linked);
    Crowd crowd = new Crowd();
    Listings.initiated("many", crowd, crowd.members(300));

    Agent.call("list", (Object) null);
    Listings.initiated("bootstrap", null, Object.class, Runnable.class, String[][].class, defined);
    Listings.initiated("arrays of primitives", null, Listings.PRIMITIVE_ARRAYS);
    Listings.initiated("primitive", null, int.class);
  }
}
