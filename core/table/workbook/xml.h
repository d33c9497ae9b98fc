// The XML parts of a zipped workbook, streamed through Expat.
#pragma once
#include <optional>

#include "core/table/formats/archive.h"

namespace sx {

struct XmlTag {
  std::string_view name;  // without its prefix
  const char** attributes;

  // By its name without a prefix; empty where it is absent.
  [[nodiscard]] std::string_view operator[](std::string_view attribute) const;
};

struct XmlHandlers {
  std::function<void(const XmlTag&)> open;
  std::function<void(std::string_view name)> close;
  std::function<void(std::string_view)> text;
};

// `source` hands the text over piece by piece. Both throw Error, and whatever a handler does.
using XmlFeed = std::function<void(std::string_view)>;
void parse_xml(const std::function<void(const XmlFeed&)>& source, const XmlHandlers& handlers);
void parse_xml(std::string_view zip, const Member& part, const XmlHandlers& handlers);
std::optional<Member> find_part(const std::vector<Member>& members, const QString& name);
int whole_of(std::string_view digits, int otherwise = -1);
std::optional<double> real_of(std::string_view digits);

}  // namespace sx
