package fields;

import cts.Agent;

final class Link {
  Object next;

  /** Makes young objects that only the operand stack holds. */
  static Link link() {
    Link link = Agent.name("young", new Link());
    link.next = Agent.name("younger", new Object());
    return link;
  }

  native void relink(Link other);
}
