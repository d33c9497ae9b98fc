#include "core/table/formats/arff.h"

#include <QDateTime>
#include <QLocale>
#include <QRegularExpression>

#include <charconv>

#include "core/math/job.h"
#include "core/notes/formats.h"
#include "core/notes/reading.h"

namespace sx {
namespace {

// Takes the values off the front of one line.
class ArffLine {
 public:
  ArffLine(std::string_view text, qint64 line_number) : number(line_number), rest_(trimmed(text)) {}

  [[nodiscard]] bool ended() const { return rest_.empty() || rest_[0] == '%'; }
  [[nodiscard]] bool at(char mark) const { return rest_.starts_with(mark); }
  bool skip(char mark) {
    if (!at(mark)) return false;
    rest_ = trimmed(rest_.substr(1));
    return true;
  }

  void skip_commas() {
    while (at(',')) skip(',');
  }

  // A quoted value, or one that runs up to any of `ends` or a comment. It lasts until the next is taken.
  std::string_view take(std::string_view ends) {
    quoted = at('\'') || at('"');
    if (quoted) return take_quoted();
    size_t size = 0;
    // In "5%" and "a%b" the sign is part of the value, as people mean it.
    const auto opens_comment = [&] {
      return rest_[size] == '%' && (size == 0 || rest_[size - 1] == ' ' || rest_[size - 1] == '\t');
    };
    while (size < rest_.size() && std::ranges::find(ends, rest_[size]) == ends.end() && !opens_comment())
      ++size;
    const std::string_view value = trimmed(rest_.substr(0, size));
    rest_ = trimmed(rest_.substr(size));
    return value;
  }

  qint64 number;
  bool quoted = false;  // the last value

 private:
  std::string_view take_quoted() {
    value_.clear();
    for (size_t i = 1; i < rest_.size(); ++i) {
      if (rest_[i] == rest_[0]) {
        rest_ = trimmed(rest_.substr(i + 1));
        return value_;
      }
      const bool escape = rest_[i] == '\\' && i + 1 < rest_.size();
      const char c = rest_[escape ? ++i : i];
      value_ += escape && (c == 'n' || c == 'r' || c == 't') ? ' ' : c;
    }
    throw Error(say::kOpenQuote, number);
  }

  std::string_view rest_;
  std::string value_;
};

QString keyword_of(ArffLine& line) { return to_text(line.take(" \t{")).toLower(); }

struct Attribute : Declared {
  QString date_format;  // in Qt's letters
  std::string omitted;  // what a sparse row means by leaving it out
};

Attribute attribute_of(ArffLine& line) {
  Attribute attribute{{to_text(line.take(" \t{")), Kind::Number}, {}, "0"};
  if (line.skip('{')) {
    attribute.kind = Kind::Category;
    while (!line.ended() && !line.at('}')) {
      if (!line.skip(',')) attribute.levels << to_text(line.take(",}")).trimmed();
    }
    attribute.omitted = attribute.levels.value(0).toStdString();
    return attribute;
  }
  const QString type = keyword_of(line);
  if (type == "string" || type == "date") {
    attribute.kind = type == "date" ? Kind::Date : Kind::Text;
    attribute.omitted.clear();
    static const QRegularExpression half_day(R"((?<=[ ms])a+$)");
    if (type == "date")
      attribute.date_format =
          to_text(line.take({})).replace("SSS", "zzz").replace('E', 'd').replace(half_day, "AP");
  } else if (!type.startsWith("numeric") && !type.startsWith("real") && !type.startsWith("integer")) {
    throw Error(say::kArffType, line.number, attribute.name, type.left(40));
  }
  return attribute;
}

class ArffRows {
 public:
  explicit ArffRows(std::vector<Attribute> attributes) : attributes_(std::move(attributes)) {}

  void add(ArffLine line) {
    if (!line.ended()) {
      line.skip('{') ? add_sparse(line) : add_dense(line);
      line.skip_commas();
      weighted = weighted || line.at('{');
      if (!line.at('{') && !line.ended()) throw Error(say::kArffCount, line.number, length(attributes_));
      text.chop(1);
    }
    text += '\n';
  }

  QByteArray text;
  bool weighted = false;

 private:
  void write(int column, std::string_view value, bool quoted) {
    const QString& format = attributes_[column].date_format;
    // With a zone given, no clock change of this machine's can refuse a time.
    QDateTime time =
        format.isEmpty() ? QDateTime() : QLocale::c().toDateTime(to_text(value) + "Z", format + "t");
    if (time.isValid()) {
      if (!format.contains("yyyy") && time.date().year() < 1969) time = time.addYears(100);
      text += time.toString(format.contains('y') ? "yyyy-MM-dd HH:mm:ss.zzz" : "HH:mm:ss").toLatin1();
    } else if (value != "?" || quoted) {
      append_cell(text, value);
    }
    text += ',';
  }

  // Commas part the values, or in a line without any, blanks. Weka takes a run of commas for one. Where that
  // leaves values wanting, they stand around gaps.
  void add_dense(ArffLine& line) {
    ArffLine ahead = line;
    ahead.take(",");
    const std::string_view ends = ahead.at(',') || length(attributes_) == 1 ? ",{" : ", \t{";
    const qsizetype start = text.size();
    for (const bool runs : {true, false}) {
      text.resize(start);
      ArffLine rest = line;
      int column = 0;
      for (; column < length(attributes_); ++column) {
        const bool parted = column > 0 && rest.skip(',');
        if (runs) rest.skip_commas();
        if ((rest.ended() || rest.at('{')) && (runs || !parted)) break;
        const std::string_view value = rest.take(ends);
        write(column, value, rest.quoted);
      }
      if (column < length(attributes_)) continue;
      line = rest;
      return;
    }
    throw Error(say::kArffCount, line.number, length(attributes_));
  }

  void add_sparse(ArffLine& line) {
    int column = 0;
    const auto fill_to = [&](int end) {
      for (; column < end; ++column) write(column, attributes_[column].omitted, true);
    };
    while (!line.skip('}')) {
      const std::string_view digits = line.take(" \t,}");
      int index = -1;
      std::from_chars(std::to_address(digits.begin()), std::to_address(digits.end()), index);
      if (index < column || index >= length(attributes_))
        throw Error(say::kSparseIndex, line.number, to_text(digits).left(40));
      fill_to(index);
      const std::string_view value = line.take(",}");
      write(column++, value, line.quoted);
      line.skip(',');
    }
    fill_to(length(attributes_));
  }

  std::vector<Attribute> attributes_;
};

}  // namespace

bool is_arff(std::string_view text) {
  while (!text.empty()) {
    const std::string_view line = trimmed(take_line(text));
    if (!line.empty() && !line.starts_with('%'))
      return to_text(line.substr(0, 10)).trimmed().toLower() == "@relation";
  }
  return false;
}

TableText read_arff(std::string_view text, const ReadOptions& options) {
  std::vector<Attribute> attributes;
  qint64 number = options.skip.value_or(0);
  for (QString keyword; keyword != "@data" && !text.empty();) {
    ArffLine line(take_line(text), ++number);
    keyword = keyword_of(line);
    if (keyword == "@attribute") attributes.push_back(attribute_of(line));
  }
  if (attributes.empty()) throw Error(say::kNoRows);
  if (length(attributes) > kMostColumns) throw Error(say::kTooManyColumns, length(attributes), kMostColumns);
  const qint64 first_line = number + 1;
  ArffRows rows(attributes);
  while (!text.empty()) {
    rows.add({take_line(text), ++number});
    if (number % 1024 != 0) continue;
    check_cancelled();
    require_room(static_cast<double>(rows.text.size()));
  }
  TableText result = TableText::written(std::move(rows.text));
  result.declared.assign(attributes.begin(), attributes.end());
  result.first_line = first_line;
  if (rows.weighted) result.notes.emplace_back(say::kRowWeights);
  return result;
}

}  // namespace sx
