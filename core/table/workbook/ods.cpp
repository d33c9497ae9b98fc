// LibreOffice's workbooks: OpenDocument, whose sheets all stand in one part.
#include <QRegularExpression>

#include <set>

#include "core/notes/formats.h"
#include "core/table/workbook/workbook.h"
#include "core/table/workbook/xml.h"

namespace sx {
namespace {

constexpr int kFarthest = 1 << 28;  // empty cells repeat far past any limit, and must not overflow

int count_of(std::string_view digits) { return std::clamp(whole_of(digits, 1), 1, kFarthest); }

class ContentParser {
 public:
  void open(const XmlTag& tag) {
    if (aside_ > 0 || tag.name == "annotation" || tag.name == "frame" || tag.name == "shapes") {
      ++aside_;
    } else if (tag.name == "table-cell" || tag.name == "covered-table-cell") {
      open_cell(tag);
    } else if (tag.name == "p" || tag.name == "s" || tag.name == "tab" || tag.name == "line-break") {
      in_paragraph_ = true;
      if (!shown_.empty()) shown_ += ' ';
    } else if (tag.name == "table-row") {
      column_ = 0;
      rows_ = count_of(tag["number-rows-repeated"]);
    } else if (tag.name == "table") {
      sheet_ = std::make_shared<Worksheet>();
      row_ = 0;
      workbook.tabs.push_back({to_text(tag["name"]), hiding_.contains(tag["style-name"]),
                               [sheet = sheet_] { return std::move(*sheet); }});
    } else if (tag.name == "style") {
      style_ = tag["name"];
    } else if (tag.name == "table-properties" && tag["display"] == "false") {
      hiding_.insert(style_);
    }
  }

  void close(std::string_view name) {
    if (aside_ > 0) {
      --aside_;
    } else if (name == "p") {
      in_paragraph_ = false;
    } else if (name == "table-row") {
      row_ = std::min(row_ + rows_, kFarthest);
    } else if (name == "table-cell" || name == "covered-table-cell") {
      if (name == "table-cell" && sheet_) store_cell();
      column_ = std::min(column_ + columns_, kFarthest);
    }
  }

  void add(std::string_view piece) {
    if (in_paragraph_ && aside_ == 0) shown_ += piece;
  }

  Workbook workbook;

 private:
  void open_cell(const XmlTag& tag) {
    shown_.clear();
    columns_ = count_of(tag["number-columns-repeated"]);
    const int spanned = count_of(tag["number-rows-spanned"]);
    if (spanned > 1 && sheet_) sheet_->merge({row_, column_, row_ + spanned - 1});
    const std::string_view type = tag["value-type"];
    number_ =
        type == "float" || type == "percentage" || type == "currency" ? real_of(tag["value"]) : std::nullopt;
    style_of_number_ = {type == "percentage" ? NumberStyle::Shows::Percent : NumberStyle::Shows::Number};
    value_ = type == "date" ? tag["date-value"] : tag["string-value"];
    if (type == "boolean")
      value_ = tag["boolean-value"] == "false" || tag["boolean-value"] == "0" ? "FALSE" : "TRUE";
    if (type == "time") take_time(tag["time-value"]);
    formula_ = !tag["formula"].empty();
    if (formula_ && type.empty() && sheet_) ++sheet_->uncomputed;
  }

  void take_time(std::string_view duration) {
    static const QRegularExpression parts(R"(^PT(\d+)H(\d+)M([\d.]+)S$)");
    const auto match = parts.match(to_text(duration));
    if (!match.hasMatch()) return;
    number_ = (match.captured(1).toDouble() +
               (match.captured(2).toDouble() + match.captured(3).toDouble() / 60) / 60) /
              24;
    if (*number_ <= 1) style_of_number_.shows = NumberStyle::Shows::Time;
  }

  void store_cell() {
    if (formula_ && (shown_.starts_with('#') || shown_.starts_with("Err:")) && !number_) value_ = "#N/A";
    if (number_ && (shown_ == "TRUE" || shown_ == "FALSE"))
      style_of_number_.shows = NumberStyle::Shows::Truth;
    const std::string& text = value_.empty() ? shown_ : value_;
    if (!number_ && trimmed(text).empty()) return;
    if (shown_.starts_with('0') && shown_.find_first_not_of("0123456789") == kNowhere)
      style_of_number_.digits = length(shown_);
    if (rows_ > 1)
      require_room(static_cast<double>(rows_) * columns_ * static_cast<double>(text.size() + 16));
    for (int row = row_; row < row_ + rows_; ++row) {
      for (int column = column_; column < column_ + columns_; ++column)
        number_ ? sheet_->set_number(row, column, *number_, style_of_number_)
                : sheet_->set(row, column, text);
    }
  }

  std::shared_ptr<Worksheet> sheet_;
  std::set<std::string, std::less<>> hiding_;  // the styles of hidden sheets
  std::string style_;
  int row_ = 0, column_ = 0;
  int rows_ = 1, columns_ = 1;  // over which the cell repeats
  int aside_ = 0;               // the depth within a comment or a drawing
  bool in_paragraph_ = false;
  bool formula_ = false;
  std::string shown_, value_;
  std::optional<double> number_;
  NumberStyle style_of_number_;
};

}  // namespace

bool is_ods(std::string_view bytes) {
  const auto type = is_zip(bytes) ? find_part(members_of(bytes), "mimetype") : std::nullopt;
  return type && unpack(bytes, *type).contains("opendocument.spreadsheet");
}

Workbook open_ods(std::string_view bytes) {
  const std::vector<Member> members = members_of(bytes);
  const auto content = find_part(members, "content.xml");
  if (find_part(members, "encrypted-package")) throw Error(say::kEncrypted);
  if (!content) throw Error(say::kDamagedFile, Tr::tr("%1 is missing").arg("content.xml"));
  if (const auto manifest = find_part(members, "META-INF/manifest.xml");
      manifest && unpack(bytes, *manifest).contains("encryption-data"))
    throw Error(say::kEncrypted);
  ContentParser parser;
  parse_xml(bytes, *content,
            {[&](const XmlTag& tag) { parser.open(tag); }, [&](std::string_view name) { parser.close(name); },
             [&](std::string_view piece) { parser.add(piece); }});
  return parser.workbook;
}

}  // namespace sx
