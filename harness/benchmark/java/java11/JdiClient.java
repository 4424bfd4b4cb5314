import com.sun.jdi.Bootstrap;
import com.sun.jdi.VirtualMachine;
import com.sun.jdi.event.Event;
import com.sun.jdi.event.EventSet;
import com.sun.jdi.event.VMDisconnectEvent;
import com.sun.jdi.request.EventRequest;

/** Runs Calls under the debugger's interface, and takes its entries and exits without a stop. */
public class JdiClient {
  public static void main(String[] arguments) throws Exception {
    var connector = Bootstrap.virtualMachineManager().defaultConnector();
    var settings = connector.defaultArguments();
    settings.get("options").setValue("-cp \"" + System.getProperty("java.class.path") + '"');
    settings.get("main").setValue("Calls " + arguments[0]);
    VirtualMachine vm = connector.launch(settings);

    var entries = vm.eventRequestManager().createMethodEntryRequest();
    var exits = vm.eventRequestManager().createMethodExitRequest();
    entries.addClassFilter("Calls");
    exits.addClassFilter("Calls");
    for (EventRequest request : new EventRequest[] {entries, exits}) {
      request.setSuspendPolicy(EventRequest.SUSPEND_NONE);
      request.enable();
    }

    long count = 0;
    while (true) {
      EventSet events = vm.eventQueue().remove();
      for (Event event : events) {
        if (event instanceof VMDisconnectEvent) {
          System.exit(count >= 2 * Long.parseLong(arguments[0]) ? 0 : 1);
        }
        count++;
      }
      if (events.suspendPolicy() != EventRequest.SUSPEND_NONE) {
        events.resume();
      }
    }
  }
}
