package heap;

import static heap.Tags.label;

import cts.Agent;
import cts.Loader;
import cts.Scenario;
import java.security.ProtectionDomain;

final class ClassOrigin implements Scenario {
  static final class Signed {}

  static final class Plain {}

  static final class SigningLoader extends Loader {
    Class<?> defineSigned(String name, ProtectionDomain domain) {
      byte[] classFile = classFile(name);
      Class<?> type = defineClass(name, classFile, 0, classFile.length, domain);
      // The VM may keep a copy of the array, so the trace knows it by its class.
      setSigners(type, new Node[] {new Node()});
      return type;
    }
  }

  @Override
  public void run() throws ClassNotFoundException {
    label("Node[]", Node[].class);
    SigningLoader loader = label("loader", new SigningLoader());
    ProtectionDomain domain = label("domain", new ProtectionDomain(null, null));
    Class<?> signed = label("start", loader.defineSigned("heap.ClassOrigin$Signed", domain));
    Class<?> plain = label("Plain", loader.define("heap.ClassOrigin$Plain"));
    Class.forName(signed.getName(), true, loader);
    Class.forName(plain.getName(), true, loader);
    Agent.call("walk", signed, plain);
  }
}
