package heap;

class Node {
  Object left;
  int weight;
  Object right;

  Node() {}

  Node(int weight) {
    this.weight = weight;
  }

  final Node link(Object left, Object right) {
    this.left = left;
    this.right = right;
    return this;
  }
}
