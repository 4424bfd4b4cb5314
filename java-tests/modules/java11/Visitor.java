package modules.guest;

import java.util.ServiceLoader;
import java.util.function.Function;

/** Tries, from the module guest, what the module system may forbid. */
public final class Visitor implements Function<String, Boolean>, Runnable {
  public Visitor() {}

  @Override
  public Boolean apply(String attempt) {
    try {
      if (attempt.equals("link")) {
        modules.home.Host.greet();
      } else if (attempt.equals("intrude")) {
        return Class.forName("modules.home.Host").getDeclaredField("secret").trySetAccessible();
      } else {
        ServiceLoader.load(Runnable.class);
      }
      return true;
    } catch (IllegalAccessError | java.util.ServiceConfigurationError forbidden) {
      return false;
    } catch (ReflectiveOperationException missing) {
      throw new IllegalStateException(missing);
    }
  }

  @Override
  public void run() {}
}
