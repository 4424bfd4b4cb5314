package redefinition;

import cts.Agent;
import java.lang.annotation.Annotation;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;

final class ReflectedAttributes extends Attributed {
  private static Object valueOf(Annotation[] annotations) {
    return annotations.length == 0 ? "none" : (Object) ((Mark) annotations[0]).value();
  }

  @Override
  void describe(Class<?> type) throws ReflectiveOperationException {
    Field field = type.getDeclaredField("items");
    Method method = type.getDeclaredMethod("work", List.class);
    Agent.say("class", valueOf(type.getAnnotations()));
    Agent.say("field", valueOf(field.getAnnotations()), "of type",
        valueOf(field.getAnnotatedType().getAnnotations()));
    Agent.say("method", valueOf(method.getAnnotations()), "throws",
        Arrays.toString(method.getExceptionTypes()));
    Agent.say(
        method.getParameters()[0].getName(),
        valueOf(method.getParameterAnnotations()[0]),
        "of type",
        valueOf(method.getAnnotatedParameterTypes()[0].getAnnotations()));
  }
}
