#include "code_log.hpp"

static bool has_repeat(const History& events) {
  return std::ranges::any_of(
      events, [&](const CodeEvent& event) { return among({event}, events).size() > 1; });
}

CTS_TEST(compiled_delivery,
         "CompiledMethodLoad is sent once for each form, to each environment that has enabled it",
         spec("CompiledMethodLoad"), spec("enablingevents"), program("Compiling")) {
  const CodeLog& first = CodeLog::create({Event::CompiledMethodLoad});
  const CodeLog& silent = CodeLog::create({});
  const CodeLog& last = CodeLog::create({Event::CompiledMethodLoad});
  test.at("drive", [&first, &silent, &last] {
    const FreshMethod method;
    method.heat(first);
    const std::size_t forms = first.loads_of(method.id()).size();
    say("the last environment gets as many:",
        eventually([&] { return last.loads_of(method.id()).size() >= forms; }));
    const std::size_t at_last = last.loads_of(method.id()).size();
    say("the first has each before it:", first.loads_of(method.id()).size() >= at_last);
    say("a form is sent twice:", has_repeat(first.loads_of(method.id())));

    first.env().disable(Event::CompiledMethodLoad);
    const FreshMethod later;
    later.heat(last);
    say("after disabling:", first.loads_of(later.id()).size());
    say("never enabled:", silent.history().size());
  });
}

CTS_TEST(generate_again,
         "GenerateEvents sends only the given event, only where it is enabled, and whatever it has "
         "sent before",
         spec("GenerateEvents"), program("Compiling")) {
  const auto both = {Event::CompiledMethodLoad, Event::DynamicCodeGenerated};
  const CodeLog& log = CodeLog::create(both);
  const CodeLog& disabled = CodeLog::create(both);
  for (const Event event : both) {
    disabled.env().disable(event);
  }
  test.at("drive", [&log, &disabled] {
    const FreshMethod method;
    method.heat(log);
    const History forms = log.loads_of(method.id());
    const History compiled = among(forms, log.generate(Event::CompiledMethodLoad));
    const std::size_t loads = log.loads_of(method.id()).size();
    log.env().GenerateEvents(JVMTI_EVENT_COMPILED_METHOD_LOAD);
    say("the method comes the second time if it did the first:",
        compiled.empty() || log.loads_of(method.id()).size() > loads);
    say("a form comes twice in one call:", has_repeat(compiled));

    const History known = log.history();
    const History once = among(known, log.generate(Event::DynamicCodeGenerated));
    say("so does the VM's own code:",
        once.empty() || !among(once, log.generate(Event::DynamicCodeGenerated)).empty());
    say("forms of the method that come with that:", among(forms, once).size());

    disabled.env().GenerateEvents(JVMTI_EVENT_COMPILED_METHOD_LOAD);
    disabled.env().GenerateEvents(JVMTI_EVENT_DYNAMIC_CODE_GENERATED);
    say("where they are disabled:", disabled.history().size());
  });
}

CTS_TEST(generate_missed,
         "GenerateEvents gives a late environment the code that an early one was told of",
         spec("GenerateEvents"), program("Compiling"), recommended()) {
  const CodeLog& early = CodeLog::create({Event::CompiledMethodLoad, Event::DynamicCodeGenerated});
  test.at("drive", [&early, &late = CodeLog::create({})] {
    const FreshMethod method;
    method.heat(early);
    const History known = early.history();
    const auto is_made_up_for = [&](Event event, jmethodID subject) {
      late.env().enable(event);
      const History generated = late.generate(event);
      const auto is_due = [&](const CodeEvent& sent) { return sent.method == subject; };
      return std::ranges::none_of(known, is_due) || std::ranges::any_of(generated, is_due);
    };
    say("compiled code:", is_made_up_for(Event::CompiledMethodLoad, method.id()));
    say("the VM's own code:", is_made_up_for(Event::DynamicCodeGenerated, nullptr));
  });
}
