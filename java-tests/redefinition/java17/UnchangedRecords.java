package redefinition;

import cts.Agent;
import cts.Scenario;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.util.List;

final class UnchangedRecords implements Scenario {
  @Retention(RetentionPolicy.RUNTIME)
  @interface Visible {}

  @Retention(RetentionPolicy.CLASS)
  @interface Invisible {}

  @Retention(RetentionPolicy.RUNTIME)
  @Target(ElementType.TYPE_USE)
  @interface VisibleOnType {}

  @Retention(RetentionPolicy.CLASS)
  @Target(ElementType.TYPE_USE)
  @interface InvisibleOnType {}

  sealed interface Sealed {}

  record Empty() implements Sealed {}

  record Generic<T>(List<T> items, long wide) implements Sealed {}

  record WithVisible(@Visible @VisibleOnType int value) {}

  record WithInvisible(@Invisible int value) {}

  record WithInvisibleOnType(@InvisibleOnType int value) {}

  @Override
  public void run() {
    Class<?>[] types = {
      UnchangedRecords.class, Sealed.class, Empty.class, Generic.class, WithVisible.class,
      WithInvisible.class, WithInvisibleOnType.class
    };
    for (Class<?> type : types) {
      Object error = Change.attempt(type, new byte[0]);
      Agent.say(type, error, type.isRecord() ? "record" : "", type.isSealed() ? "sealed" : "");
    }
    Agent.say("nest host", Generic.class.getNestHost());
  }
}
