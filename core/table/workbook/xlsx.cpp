// Excel's workbooks since 2007: Office Open XML.
#include <QDir>
#include <QRegularExpression>

#include <future>
#include <map>

#include "core/math/job.h"
#include "core/notes/formats.h"
#include "core/table/workbook/workbook.h"
#include "core/table/workbook/xml.h"

namespace sx {
namespace {

using namespace std::string_view_literals;

// What all the sheets refer to.
struct SharedParts {
  std::vector<std::string> strings;
  std::vector<NumberStyle> styles;
  bool from_1904 = false;
};

// Gathers the text of <t> and <v> elements, but for phonetic guides.
struct Gatherer {
  std::string text;
  bool inside = false;
  bool phonetic = false;

  void pass(std::string_view name, bool opening) {
    if (name == "v" || name == "t") inside = opening && !phonetic;
    if (name == "rPh") phonetic = opening;
  }
  void add(std::string_view piece) {
    if (inside) text += piece;
  }
  // Control characters are written as _x000D_.
  [[nodiscard]] std::string unescaped() const {
    static const QRegularExpression control("_x00[01][0-9A-F]_");
    if (text.find("_x00") == kNowhere) return text;
    return to_text(text).replace(control, " ").replace("_x005F_", "_").toStdString();
  }
};

std::vector<std::string> read_strings(std::string_view zip, const Member& part) {
  std::vector<std::string> strings;
  Gatherer item;
  parse_xml(zip, part,
            {[&](const XmlTag& tag) { item.pass(tag.name, true); },
             [&](std::string_view name) {
               item.pass(name, false);
               if (name != "si") return;
               strings.push_back(item.unescaped());
               item.text.clear();
               if (strings.size() % 65'536 == 0)
                 require_room(static_cast<double>(strings.size() * sizeof(std::string)));
             },
             [&](std::string_view piece) { item.add(piece); }});
  return strings;
}

std::vector<NumberStyle> read_styles(std::string_view zip, const Member& part) {
  std::map<int, QString> patterns;
  std::vector<NumberStyle> styles;
  bool of_cells = false;
  parse_xml(zip, part,
            {[&](const XmlTag& tag) {
               const int id = whole_of(tag["numFmtId"], 0);
               if (tag.name == "numFmt") patterns.emplace(id, to_text(tag["formatCode"]));
               if (tag.name == "cellXfs") of_cells = true;
               if (tag.name == "xf" && of_cells) styles.push_back(NumberStyle::of(id, patterns[id]));
             },
             [&](std::string_view name) { of_cells = of_cells && name != "cellXfs"; }});
  return styles;
}

// "C7" is row 6, column 2.
std::pair<int, int> place_of(std::string_view reference) {
  int column = 0;
  for (; !reference.empty() && reference[0] >= 'A' && column < 100'000; reference.remove_prefix(1))
    column = 26 * column + reference[0] - 'A' + 1;
  return {std::max(whole_of(reference), 0) - 1, column - 1};
}

class SheetParser {
 public:
  explicit SheetParser(const SharedParts& shared) : shared_(shared) { sheet.from_1904 = shared.from_1904; }

  void open(const XmlTag& tag) {
    if (tag.name == "c") {
      ++column_;
      type_.clear();
      style_ = 0;
      for (const char** pair = tag.attributes; *pair != nullptr; pair += 2) {
        const char letter = pair[0][1] == '\0' ? pair[0][0] : ' ';
        if (letter == 'r') column_ = place_of(pair[1]).second;
        if (letter == 't') type_ = pair[1];
        if (letter == 's') style_ = whole_of(pair[1], 0);
      }
      formula_ = false;
      cell.text.clear();
    } else if (tag.name == "row") {
      row_ = std::clamp(whole_of(tag["r"], row_ + 2), 0, 2 * kMostRows) - 1;
      column_ = -1;
    } else if (tag.name == "f") {
      formula_ = true;
    } else if (tag.name == "mergeCell") {
      const std::string_view range = tag["ref"];
      const auto [top, left] = place_of(range);
      sheet.merge({top, left, place_of(range.substr(range.find(':') + 1)).first});
    } else {
      cell.pass(tag.name, true);
    }
  }

  void close(std::string_view name) {
    if (name != "c") return cell.pass(name, false);
    const NumberStyle style = style_ < shared_.styles.size() ? shared_.styles[style_] : NumberStyle{};
    if (cell.text.empty()) {
      sheet.uncomputed += formula_ && type_ != "str"sv ? 1 : 0;
    } else if (type_ == "s"sv) {
      const auto index = static_cast<size_t>(whole_of(cell.text));
      if (index >= shared_.strings.size()) throw Error(say::kDamagedFile, Tr::tr("a cell's text is missing"));
      sheet.set(row_, column_, shared_.strings[index]);
    } else if (type_ == "b"sv || type_ == "e"sv) {
      sheet.set(row_, column_,
                type_ == "e"sv ? "#N/A" : (cell.text == "0" || cell.text == "false" ? "FALSE" : "TRUE"));
    } else if (cell.text.size() < 15 && cell.text.back() != '0' &&
               style.shows == NumberStyle::Shows::Number && style.digits == 0) {
      sheet.set(row_, column_, cell.unescaped());  // a number that is as short as can be already, or text
    } else if (const auto value = type_.empty() || type_ == "n"sv ? real_of(cell.text) : std::nullopt) {
      sheet.set_number(row_, column_, *value, style);
    } else {
      sheet.set(row_, column_, cell.unescaped());
    }
  }

  Worksheet sheet;
  Gatherer cell;

 private:
  const SharedParts& shared_;
  int row_ = -1, column_ = -1;
  std::string type_;
  size_t style_ = 0;
  bool formula_ = false;
};

Worksheet parse_sheet(const std::function<void(const XmlFeed&)>& source, const SharedParts& shared) {
  SheetParser parser(shared);
  parse_xml(source,
            {[&](const XmlTag& tag) { parser.open(tag); }, [&](std::string_view name) { parser.close(name); },
             [&](std::string_view piece) { parser.cell.add(piece); }});
  return std::move(parser.sheet);
}

constexpr std::string_view kNumberedRow = "<row r=\"";

// Rows that carry their numbers need nothing around them, so runs of them are parsed on all cores.
void add_numbered_rows(std::string_view rows, const SharedParts& shared, Worksheet& sheet) {
  std::vector<std::string_view> runs;
  for (; !rows.empty(); rows.remove_prefix(runs.back().size()))
    runs.push_back(rows.substr(0, rows.find(kNumberedRow, 1 << 17)));
  std::vector<Worksheet> parts(runs.size());
  parallel_for(length(runs), [&](int i) {
    parts[i] = parse_sheet(
        [&](const XmlFeed& feed) {
          for (const std::string_view piece : {"<rows>"sv, runs[i], "</rows>"sv}) feed(piece);
        },
        shared);
  });
  for (const Worksheet& part : parts) sheet.add(part);
}

Worksheet read_sheet(std::string_view zip, const Member& part, const SharedParts& shared) {
  Worksheet sheet;
  std::string held;
  std::future<void> parsing;  // of the last rows, while the next are unpacked
  const auto without_numbered_rows = [&](const XmlFeed& feed) {
    stream_member(zip, part, [&](std::string_view piece) {
      if ((held += piece).size() < 1 << 21) return;
      const size_t first = held.find(kNumberedRow);
      const size_t last = held.rfind(kNumberedRow);
      feed(std::string_view(held).substr(0, first < last ? first : kNowhere));
      if (parsing.valid()) parsing.get();
      if (first < last)
        parsing = std::async(std::launch::async, [&, rows = held.substr(first, last - first)] {
          add_numbered_rows(rows, shared, sheet);
        });
      held.erase(0, first < last ? last : kNowhere);
    });
    feed(held);
  };
  const Worksheet rest = parse_sheet(without_numbered_rows, shared);
  if (parsing.valid()) parsing.get();
  sheet.add(rest);
  return sheet;
}

}  // namespace

bool is_xlsx(std::string_view bytes) {
  return is_zip(bytes) && find_part(members_of(bytes), "xl/workbook.xml");
}

Workbook open_xlsx(std::string_view bytes) {
  const std::vector<Member> members = members_of(bytes);
  const auto part = [&](const QString& name) {
    if (const auto found = find_part(members, name)) return *found;
    throw Error(say::kDamagedFile, Tr::tr("%1 is missing").arg(name.left(100)));
  };
  const auto shared = std::make_shared<SharedParts>();
  std::map<std::string, QString, std::less<>> sheet_paths;  // by id
  QString strings, styles;
  parse_xml(bytes, part("xl/_rels/workbook.xml.rels"), {[&](const XmlTag& tag) {
              const QString target = to_text(tag["Target"]);
              const QString path = target.startsWith('/') ? target.mid(1) : QDir::cleanPath("xl/" + target);
              if (tag["Type"].ends_with("/worksheet")) sheet_paths.emplace(tag["Id"], path);
              if (tag["Type"].ends_with("/sharedStrings")) strings = path;
              if (tag["Type"].ends_with("/styles")) styles = path;
            }});
  if (const auto found = find_part(members, strings)) shared->strings = read_strings(bytes, *found);
  if (const auto found = find_part(members, styles)) shared->styles = read_styles(bytes, *found);
  Workbook workbook;
  parse_xml(
      bytes, part("xl/workbook.xml"), {[&](const XmlTag& tag) {
        if (tag["date1904"] == "1" || tag["date1904"] == "true") shared->from_1904 = true;
        const auto path = sheet_paths.find(tag["id"]);
        if (tag.name != "sheet" || path == sheet_paths.end()) return;
        workbook.tabs.push_back({to_text(tag["name"]), tag["state"].ends_with("idden"),
                                 [=, own = part(path->second)] { return read_sheet(bytes, own, *shared); }});
        sheet_paths.erase(path);
      }});
  return workbook;
}

}  // namespace sx
