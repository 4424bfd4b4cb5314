// Tests that pass until a variable such as alpha=crash tells one of them to go wrong.
#include <fcntl.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <map>

#include "testing/cts.hpp"

namespace {

[[noreturn]] void hang() {
  std::signal(SIGTERM, SIG_IGN);
  for (;;) {
    pause();
  }
}

void leave_children() {
  for (const bool leaves_group : {false, true}) {
    if (const pid_t child = fork(); child == 0) {
      hang();
    } else if (leaves_group) {
      setpgid(child, child);
    }
  }
}

void print_every_byte() {
  for (int byte = 0; byte < 256; ++byte) {
    std::putchar(byte);
  }
  std::puts("]]></failure></pre><script>document.title = 'injected'</script>\n```\n\xef\xbf\xbf");
  std::fflush(stdout);
  say("<b>&amp;'''");
}

void flood(void (*write)(const std::string&)) {
  for (const std::string line(1000, 'x');;) {
    write(line);
  }
}

// The variable `marker` names the file that remembers the first launch.
void go_wrong_once() {
  const char* marker = std::getenv("marker");
  if (marker != nullptr && close(open(marker, O_CREAT | O_EXCL, 0600)) == 0) {
    say("surplus");
  }
}

void misbehave(const std::string& how) {
  static const std::map<std::string, void (*)()> ways{
      {"wrong", [] { say("surplus"); }},
      {"otherwise", [] { say("another surplus"); }},
      {"once", go_wrong_once},
      {"unsupported", [] { unsupported("needs can_do_anything"); }},
      {"crash", [] { std::raise(SIGSEGV); }},
      {"kill", [] { std::raise(SIGKILL); }},
      {"exit", [] { _exit(0); }},
      {"hang", hang},
      {"children", leave_children},
      {"bytes", print_every_byte},
      {"flood-trace", [] { flood([](const std::string& line) { say(line); }); }},
      {"flood-output", [] { flood([](const std::string& line) { std::puts(line.c_str()); }); }},
      {"interrupt", [] {
         kill(getppid(), SIGINT);
         hang();
       }}};
  ways.at(how)();
}

void act_as(Test& test, const std::string& name) {
  const char* variable = std::getenv(name.c_str());
  const std::string how = variable != nullptr ? variable : "";
  if (how == "kill-on-load") {
    std::raise(SIGKILL);
  }
  test.at("act", [how] {
    say("begun");
    if (how == "kill-on-exit") {
      std::atexit([] { std::raise(SIGKILL); });
    } else if (!how.empty()) {
      misbehave(how);
    }
    say("answer", 42);
  });
}

void add_sample(const std::string& name, std::vector<Trait> traits = {}) {
  traits.insert(traits.end(), {spec("GetFrameCount"), program("Act")});
  add_test("sample/" + name, "The answer of " + name + " is 42", traits, [name](Test& test) {
    act_as(test, name);
    if (name == "frames") {
      test.require(Capability::suspend);
      test.after([] {
        jvmti().GetFrameCount(nullptr);
        say("frames counted");
      });
    }
  });
}

[[maybe_unused]] const bool are_added = [] {
  for (const char* name : {"alpha", "beta", "gamma", "frames"}) {
    add_sample(name);
  }
  add_sample("advice", {recommended()});
  add_sample("future", {since(999)});
  return true;
}();

}  // namespace
