// Folders and JAR files for a class loader to search. The agent writes them, because in
// Agent_OnLoad no Java code can.
#pragma once

#include <string>
#include <vector>

enum class SegmentKind : bool { folder, jar };

/// Writes a segment to the working folder and returns its absolute path. Each of its classes has
/// one field, which is named after the segment.
std::string write_segment(const std::string& name, SegmentKind kind,
                          const std::vector<std::string>& class_names);
