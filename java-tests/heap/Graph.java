package heap;

import static heap.Tags.label;

import cts.Agent;
import cts.Scenario;

/** Has a cycle, a self-reference, a diamond, a doubled reference, nulls and each kind of value. */
final class Graph implements Scenario {
  /** Refers to the graph, which does not refer to it. */
  private Node outsider;

  private static Node build() {
    label("Node", Node.class);
    Node start = label("start", new Node(1));
    Node twice = label("twice", new Node(2));
    Node fork = label("fork", new Node(3));
    Node join = label("join", new Node(4));
    Node leaf = label("leaf", new Node(5));
    start.link(twice, fork);
    twice.link(join, join);
    fork.link(join, label("array", new Object[] {null, leaf}));
    join.link(start, join);
    leaf.link(label("text", new String("hi")), label("numbers", new int[] {6, -7}));
    return label("outsider", new Node(8)).link(null, start);
  }

  @Override
  public void run() {
    outsider = build();
    Agent.call("walk");
  }
}
