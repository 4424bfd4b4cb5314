package metadata;

import cts.Scenario;
import java.lang.ref.Reference;
import java.util.HashMap;

final class LibraryClasses implements Scenario {
  @Override
  public void run() {
    Classes.compareLibrary(Object.class, String.class, Class.class, Thread.class, System.class);
    Classes.compareLibrary(Math.class, HashMap.class, Runnable.class, Reference.class);
  }
}
