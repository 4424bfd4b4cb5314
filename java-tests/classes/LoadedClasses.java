package classes;

import cts.Agent;
import cts.Loader;
import cts.Scenario;
import java.util.Arrays;

final class LoadedClasses implements Scenario {
  @Override
  public void run() throws ClassNotFoundException {
    Listings.loaded("library", Object.class, Class.class, Runnable.class, java.util.zip.Adler32.class);
    Listings.loaded("kinds", LoadedClasses.class, Kind.Interface.class, Kind.Enumeration.class);
    Classes.tryToInitialize("Failing");
    Classes.tryToInitialize("Unverifiable");
    Listings.loaded("unlinked", Classes.load("Announcing"));
    Listings.loaded("failed", Classes.load("Failing"), Classes.load("Unverifiable"));
    Class<?> copy = new Loader().define("classes.Kind$Plain");
    Listings.loaded("namesakes", Kind.Plain.class, copy, new Loader().define(copy.getName()));
    Listings.loaded("arrays of primitives", Listings.PRIMITIVE_ARRAYS);
    Listings.loaded("arrays", Object[].class, Kind.Interface[][].class, Classes.arrayOf(copy));
    Listings.loaded("primitives", int.class, double.class, boolean.class, void.class);
    Listings.loaded("many", new Crowd().members(300));
    try {
      new Loader().define(null, Arrays.copyOf(Loader.classFile("classes.Kind$Native"), 200));
    } catch (ClassFormatError expected) {
      Agent.say("a class file was cut off");
    }
  }
}
