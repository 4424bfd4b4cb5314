package memory;

import java.lang.reflect.Array;
import java.util.Arrays;

/** The ways to allocate an object. */
enum Maker {
  NEW,
  NEW_ARRAY,
  PRIMITIVE_ARRAY,
  EMPTY_ARRAY,
  STRING,
  LARGE_ARRAY,
  OUTER_ARRAY,
  INNER_ARRAY,
  JNI_ALLOC_OBJECT,
  JNI_NEW_OBJECT,
  JNI_NEW_ARRAY,
  JNI_PRIMITIVE_ARRAY,
  JNI_STRING,
  CLONE,
  ARRAY_CLONE,
  ARRAY_COPY,
  VM_EXCEPTION,
  REFLECTED,
  REFLECTED_ARRAY,
  REFLECTED_INNER_ARRAY;

  static final class Item implements Cloneable {
    long payload;

    Object copy() throws CloneNotSupportedException {
      return clone();
    }
  }

  /** How many events the agent has recorded for the object since the last call. */
  static native int events(Object object);

  private static native Object byAllocObject(Class<?> type);

  private static native Object byNewObject(Class<?> type);

  private static native Object byNewObjectArray(Class<?> type);

  private static native Object byNewIntArray();

  private static native Object byNewString();

  private static Object thrownByTheVm(int length) {
    try {
      return new int[length];
    } catch (NegativeArraySizeException thrown) {
      return thrown;
    }
  }

  boolean isByTheVm() {
    return compareTo(CLONE) >= 0;
  }

  Object make() throws ReflectiveOperationException, CloneNotSupportedException {
    switch (this) {
      case NEW:
        return new Item();
      case NEW_ARRAY:
        return new Item[3];
      case PRIMITIVE_ARRAY:
        return new double[3];
      case EMPTY_ARRAY:
        return new char[0];
      case STRING:
        return new String("text");
      case LARGE_ARRAY:
        return new Item[1 << 20];
      case OUTER_ARRAY:
        return new Item[2][3];
      case INNER_ARRAY:
        return (new Item[2][3])[1];
      case JNI_ALLOC_OBJECT:
        return byAllocObject(Item.class);
      case JNI_NEW_OBJECT:
        return byNewObject(Item.class);
      case JNI_NEW_ARRAY:
        return byNewObjectArray(Item.class);
      case JNI_PRIMITIVE_ARRAY:
        return byNewIntArray();
      case JNI_STRING:
        return byNewString();
      case CLONE:
        return new Item().copy();
      case ARRAY_CLONE:
        return new Item[4].clone();
      case ARRAY_COPY:
        return Arrays.copyOf(new Item[4], 9);
      case VM_EXCEPTION:
        return thrownByTheVm(-1);
      case REFLECTED:
        return Item.class.getDeclaredConstructor().newInstance();
      case REFLECTED_ARRAY:
        return Array.newInstance(Item.class, 6);
      default:
        return ((Object[]) Array.newInstance(Item.class, 2, 7))[1];
    }
  }
}
