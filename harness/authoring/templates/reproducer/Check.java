import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.*;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Tells whether an expected trace allows an actual one. It stands in for the comparison of
 * jvmti-cts, which needs libraries that a reproducer cannot count on.
 */
public final class Check {
  private static final Pattern RELEASES = Pattern.compile("\\[(\\d*)(\\.\\.)?(\\d*)\\] *(.*)");
  private static final int RELEASE =
      Integer.parseInt(System.getProperty("java.specification.version").replaceAll("^1\\.", ""));

  private final Iterator<String> expected;
  private final List<String> actual;
  private String lastExpected;
  private int furthest;
  private final Set<String> wantedAtFurthest = new TreeSet<>();

  private Check(List<String> expected, List<String> actual) {
    this.expected = expected.iterator();
    this.actual = actual;
  }

  /** Arguments: the two traces, the test's first release, the right and the real exit status. */
  public static void main(String[] arguments) throws IOException {
    Set<String> records = new HashSet<>();
    Map<String, List<String>> expected = read(Paths.get(arguments[0]), new HashSet<String>());
    Map<String, List<String>> actual = read(Paths.get(arguments[1]), records);
    if (RELEASE < Integer.parseInt(arguments[2])) {
      end(2, "Unsupported: the test needs JDK " + arguments[2]);
    }
    for (String record : records) {
      if (record.startsWith("@unsupported")) {
        end(2, "Unsupported:" + record.substring("@unsupported".length()));
      }
    }
    if (!records.contains("@loaded")) {
      end(2, "The JVM never loaded the agent");
    }

    Set<String> sections = new TreeSet<>(expected.keySet());
    sections.addAll(actual.keySet());
    List<String> none = Collections.emptyList();
    boolean isRight = true;
    for (String name : sections) {
      isRight &=
          new Check(expected.getOrDefault(name, none), actual.getOrDefault(name, none)).fits(name);
    }
    if (!arguments[3].equals(arguments[4])) {
      end(1, "FAILED: the JVM ended with status " + arguments[4] + ", not " + arguments[3]);
    }
    if (!records.contains("@finished")) {
      end(1, "FAILED: the JVM exited before the program reached its end");
    }
    end(isRight ? 0 : 1, isRight ? "PASSED" : "FAILED: the trace is not as expected");
  }

  private static void end(int status, String message) {
    System.out.println(message);
    System.exit(status);
  }

  /** The lines of each section. Headers in a row share the lines that follow them. */
  private static Map<String, List<String>> read(Path file, Set<String> records) throws IOException {
    Map<String, List<String>> sections = new HashMap<>();
    if (!Files.exists(file)) {
      return sections;
    }
    List<String> lines = Files.readAllLines(file, StandardCharsets.ISO_8859_1);
    Set<String> open = new HashSet<>();
    boolean hasLines = false;
    for (String line : lines.subList(Math.min(1, lines.size()), lines.size())) {
      String text = line.trim();
      if (text.isEmpty() || text.startsWith("#")) {
        continue;
      }
      if (line.startsWith("@")) {
        records.add(text);
      } else if (Character.isWhitespace(line.charAt(0))) {
        hasLines = true;
        for (String name : open) {
          sections.get(name).add(text);
        }
      } else {
        if (hasLines) {
          open.clear();
        }
        hasLines = false;
        open.add(text);
        sections.putIfAbsent(text, new ArrayList<String>());
      }
    }
    return sections;
  }

  private boolean fits(String section) {
    Set<Integer> ends = follow(Collections.singleton(0));
    if (ends.contains(actual.size())) {
      return true;
    }
    for (int end : ends) {
      want(end, "no further line");
    }
    System.out.println(section + ", line " + (furthest + 1));
    System.out.println("  expected " + String.join("\n        or ", wantedAtFurthest));
    System.out.println(
        "  found    " + (furthest < actual.size() ? actual.get(furthest) : "no further line"));
    return false;
  }

  /** Reads to the end of a block, and gives the positions in the actual lines that it leads to. */
  private Set<Integer> follow(Set<Integer> positions) {
    while (hasNextInBlock()) {
      String text = withoutReleases(lastExpected);
      boolean holds = holds(lastExpected);
      Set<Integer> starts = holds ? positions : Collections.<Integer>emptySet();
      Set<Integer> ends = new HashSet<>();
      if (text.equals("either {")) {
        do {
          ends.addAll(follow(starts));
        } while (lastExpected.equals("} or {"));
      } else {
        List<String> group = text.equals("unordered {") ? readGroup() : Arrays.asList(text);
        for (int start : starts) {
          if (hasAt(start, group)) {
            ends.add(start + group.size());
          }
        }
      }
      positions = holds ? ends : positions;
    }
    return positions;
  }

  private boolean hasNextInBlock() {
    lastExpected = expected.hasNext() ? expected.next() : "}";
    return !lastExpected.startsWith("}");
  }

  private List<String> readGroup() {
    List<String> group = new ArrayList<>();
    while (hasNextInBlock()) {
      if (holds(lastExpected)) {
        group.add(withoutReleases(lastExpected));
      }
    }
    return group;
  }

  private boolean hasAt(int start, List<String> group) {
    List<String> missing = new ArrayList<>(group);
    for (int position = start; !missing.isEmpty(); position++) {
      if (position == actual.size() || !missing.remove(actual.get(position))) {
        for (String line : missing) {
          want(position, line);
        }
        return false;
      }
    }
    return true;
  }

  private void want(int position, String line) {
    if (position > furthest) {
      furthest = position;
      wantedAtFurthest.clear();
    }
    if (position == furthest) {
      wantedAtFurthest.add(line);
    }
  }

  private static String withoutReleases(String line) {
    Matcher prefix = RELEASES.matcher(line);
    return prefix.matches() ? prefix.group(4) : line;
  }

  private static boolean holds(String line) {
    Matcher prefix = RELEASES.matcher(line);
    if (!prefix.matches()) {
      return true;
    }
    String first = prefix.group(1);
    String last = prefix.group(2) == null ? first : prefix.group(3);
    return (first.isEmpty() || Integer.parseInt(first) <= RELEASE)
        && (last.isEmpty() || RELEASE <= Integer.parseInt(last));
  }
}
