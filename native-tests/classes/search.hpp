// The native half of the scenario Search.
#pragma once

#include "segments.hpp"
#include "testing/cts.hpp"

using SearchFunction = void (Jvmti::*)(const char*) const;

/// Adds three segments. Some of their classes are in another of them, or are found before them.
inline void add_segments(SearchFunction add, SegmentKind second_kind) {
  const std::vector<std::string> segments{
      write_segment("first", SegmentKind::jar,
                    {"extra/First", "extra/Shared", "classes/Announcing", "java/util/zip/Adler32"}),
      write_segment("second", second_kind, {"extra/Second", "extra/Shared", "extra/Late"}),
      write_segment("third", SegmentKind::jar, {"extra/Third", "extra/Shared", "extra/Late"})};
  for (const std::string& segment : segments) {
    (jvmti().*add)(segment.c_str());
  }
}

inline void offer_invalid_segments(Test& test, SearchFunction add) {
  test.at("add", [add] {
    const std::string folder = write_segment("folder", SegmentKind::folder, {"extra/First"});
    const std::string jar = write_segment("jar", SegmentKind::jar, {"extra/First"});
    const std::string two_jars = jar + ':' + jar;
    for (const auto& [label, segment] : {std::pair<std::string, std::string>{"an empty path", ""},
                                         {"a missing file", folder + "/missing.jar"},
                                         {"a folder", folder},
                                         {"a class file", folder + "/extra/First.class"},
                                         {"two segments", two_jars}}) {
      say(label, error_of([add, path = segment] { (jvmti().*add)(path.c_str()); }));
    }
  });
}

inline void offer_segment_to_system_loader(Test& test) {
  test.at("add", [] {
    const std::string jar = write_segment("first", SegmentKind::jar, {"extra/First"});
    say(error_of([&] { jvmti().AddToSystemClassLoaderSearch(jar.c_str()); }));
  });
}
