package metadata;

import java.util.List;
import java.util.Map;

final class Generic<T> {
  T plain;
  static Map<String, ? extends List<int[]>> nested;
  private List<T>[] lists;
}
