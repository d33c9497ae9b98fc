#include "core/table/workbook/xml.h"

#include <expat.h>

#include <charconv>

#include "core/notes/formats.h"
#include "core/table/decode.h"
#include "core/table/number.h"

namespace sx {
namespace {

std::string_view unprefixed(const char* name) {
  const char* end = name;
  for (; *end != '\0'; ++end) name = *end == ':' ? end + 1 : name;
  return {name, end};
}

struct Parsing {
  const XmlHandlers& handlers;
  XML_Parser parser;
  std::exception_ptr fault;

  // No exception may pass through the library's frames.
  static void call(void* context, const auto& handle) {
    auto& self = *static_cast<Parsing*>(context);
    try {
      if (!self.fault) handle(self.handlers);
    } catch (...) {
      self.fault = std::current_exception();
      XML_StopParser(self.parser, XML_FALSE);
    }
  }
};

}  // namespace

std::string_view XmlTag::operator[](std::string_view attribute) const {
  for (const char** pair = attributes; *pair != nullptr; pair += 2)
    if (unprefixed(pair[0]) == attribute) return pair[1];
  return {};
}

void parse_xml(const std::function<void(const XmlFeed&)>& source, const XmlHandlers& handlers) {
  const std::unique_ptr<XML_ParserStruct, void (*)(XML_Parser)> parser(XML_ParserCreate(nullptr),
                                                                       XML_ParserFree);
  Parsing parsing{handlers, parser.get()};
  XML_SetUserData(parser.get(), &parsing);
  XML_SetStartElementHandler(parser.get(), [](void* context, const char* name, const char** attributes) {
    Parsing::call(context, [&](const XmlHandlers& on) { on.open({unprefixed(name), attributes}); });
  });
  if (handlers.close) {
    XML_SetEndElementHandler(parser.get(), [](void* context, const char* name) {
      Parsing::call(context, [&](const XmlHandlers& on) { on.close(unprefixed(name)); });
    });
  }
  if (handlers.text) {
    XML_SetCharacterDataHandler(parser.get(), [](void* context, const char* text, int size) {
      Parsing::call(context, [&](const XmlHandlers& on) { on.text({text, static_cast<size_t>(size)}); });
    });
  }
  // No workbook has a document type, whose entities could grow without bound.
  XML_SetStartDoctypeDeclHandler(parser.get(), [](void* context, const char*, const char*, const char*, int) {
    XML_StopParser(static_cast<Parsing*>(context)->parser, XML_FALSE);
  });
  const auto feed = [&](std::string_view piece, bool last) {
    if (XML_Parse(parser.get(), piece.data(), static_cast<int>(piece.size()), last ? 1 : 0) == XML_STATUS_OK)
      return;
    if (parsing.fault) std::rethrow_exception(parsing.fault);
    throw Error(say::kDamagedFile, QString(XML_ErrorString(XML_GetErrorCode(parser.get()))));
  };
  source([&](std::string_view piece) { feed(piece, false); });
  feed({}, true);
}

void parse_xml(std::string_view zip, const Member& part, const XmlHandlers& handlers) {
  parse_xml([&](const XmlFeed& feed) { stream_member(zip, part, feed); }, handlers);
}

std::optional<Member> find_part(const std::vector<Member>& members, const QString& name) {
  const auto found = std::ranges::find_if(
      members, [&](const Member& m) { return m.name.compare(name, Qt::CaseInsensitive) == 0; });
  return found == members.end() ? std::nullopt : std::optional(*found);
}

int whole_of(std::string_view digits, int otherwise) {
  std::from_chars(std::to_address(digits.begin()), std::to_address(digits.end()), otherwise);
  return otherwise;
}

std::optional<double> real_of(std::string_view digits) {
  double value = 0;
  digits = trimmed(digits);
  if (const Number usual = parse_short_number(digits); usual && digits.find(',') == kNowhere)
    return usual.value;
  const auto [stop, fault] =
      std::from_chars(std::to_address(digits.begin()), std::to_address(digits.end()), value);
  return fault == std::errc() && stop == std::to_address(digits.end()) ? std::optional(value) : std::nullopt;
}

}  // namespace sx
