// Excel's workbooks from 97 to 2003: BIFF8 records, after [MS-XLS]. FreeXL would lose formulas' values and
// truth values.
#include <bit>
#include <map>

#include "core/notes/formats.h"
#include "core/table/workbook/compound.h"
#include "core/table/workbook/workbook.h"

namespace sx {
namespace {

enum class Biff : uint16_t {
  Formula = 0x06,
  End = 0x0A,
  Date1904 = 0x22,
  Password = 0x2F,
  Continue = 0x3C,
  Sheet = 0x85,
  CompactNumbers = 0xBD,
  RichLabel = 0xD6,
  CellStyle = 0xE0,
  Merged = 0xE5,
  Strings = 0xFC,
  SharedLabel = 0xFD,
  Number = 0x203,
  Label = 0x204,
  TruthOrError = 0x205,
  FormulaText = 0x207,
  CompactNumber = 0x27E,
  Format = 0x41E,
  Begin = 0x809
};

// Steps through records and their fields. A long record goes on in Continue records.
class BiffReader {
 public:
  explicit BiffReader(std::string_view stream) : rest_(stream) {}

  Biff next() {
    const auto type = static_cast<Biff>(little_endian(rest_, 0, 2));
    record_ = part_of(rest_, 4, little_endian(rest_, 2, 2));
    rest_.remove_prefix(4 + record_.size());
    return type;
  }
  [[nodiscard]] size_t left() const { return record_.size(); }
  [[nodiscard]] bool goes_on() const {
    return left() > 0 || static_cast<Biff>(little_endian(rest_, 0, 2)) == Biff::Continue;
  }

  uint64_t field(size_t size) {
    if (left() == 0 && goes_on()) next();
    const uint64_t value = little_endian(record_, 0, size);
    record_.remove_prefix(size);
    return value;
  }
  int whole() { return static_cast<int>(field(2)); }

  std::string text(size_t count_size = 2) {
    const uint64_t count = field(count_size);
    const uint64_t flags = field(1);
    uint64_t extra = (flags & 8) != 0 ? 4 * field(2) : 0;  // fonts, then phonetics
    extra += (flags & 4) != 0 ? field(4) : 0;
    QString result;
    for (size_t width = 1 + (flags & 1); std::cmp_less(result.size(), count);) {
      if (left() == 0) width = 1 + (field(1) & 1);  // each continuation says its own
      result += QChar(static_cast<char16_t>(field(width)));
    }
    for (; extra > 0; --extra) field(1);
    return result.toStdString();
  }

 private:
  std::string_view rest_, record_;
};

struct BiffGlobals {
  std::string stream;
  std::vector<std::string> strings;
  std::vector<NumberStyle> styles;
  bool from_1904 = false;
};

// 30 bits of an integer or of a double's top, perhaps in hundredths.
double compact_number(uint64_t bits) {
  const double value =
      (bits & 2) != 0 ? static_cast<int32_t>(bits) >> 2 : std::bit_cast<double>(bits >> 2 << 34);
  return (bits & 1) != 0 ? value / 100 : value;
}

const char* truth_or_error(bool error, bool truth) { return error ? "#N/A" : (truth ? "TRUE" : "FALSE"); }

class BiffSheet {
 public:
  BiffSheet(const BiffGlobals& globals, size_t start)
      : globals_(globals), in_(part_of(globals.stream, start, globals.stream.size() - start)) {
    sheet_.from_1904 = globals.from_1904;
  }

  Worksheet read() {
    // A chart on the sheet has records of its own between a further Begin and End.
    for (int depth = 0;;) {
      const Biff type = in_.next();
      depth += (type == Biff::Begin ? 1 : 0) - (type == Biff::End ? 1 : 0);
      if (depth <= 0) return std::move(sheet_);
      if (depth == 1) take(type);
    }
  }

 private:
  void take(Biff type) {
    switch (type) {
      case Biff::Number: start_cell(); return set_number(std::bit_cast<double>(in_.field(8)));
      case Biff::CompactNumber: start_cell(); return set_number(compact_number(in_.field(4)));
      case Biff::CompactNumbers:
        for (start_cell(); in_.left() >= 6; ++column_, style_ = in_.field(2))
          set_number(compact_number(in_.field(4)));
        return;
      case Biff::SharedLabel: start_cell(); return set_shared(in_.field(4));
      case Biff::Label:
      case Biff::RichLabel: start_cell(); [[fallthrough]];
      case Biff::FormulaText: return sheet_.set(row_, column_, in_.text());
      case Biff::TruthOrError: {
        start_cell();
        const uint64_t bits = in_.field(2);
        return sheet_.set(row_, column_, truth_or_error(bits > 0xFF, bits != 0));
      }
      case Biff::Formula: start_cell(); return set_result(in_.field(8));
      case Biff::Merged:
        for (in_.whole(); in_.left() >= 8; in_.whole()) {
          const int top = in_.whole();
          const int bottom = in_.whole();
          sheet_.merge({top, in_.whole(), bottom});
        }
        return;
      default: return;
    }
  }

  void start_cell() {
    row_ = in_.whole();
    column_ = in_.whole();
    style_ = in_.field(2);
  }
  void set_number(double value) {
    sheet_.set_number(row_, column_, value,
                      style_ < globals_.styles.size() ? globals_.styles[style_] : NumberStyle{});
  }
  void set_shared(size_t index) {
    if (index >= globals_.strings.size()) throw Error(say::kDamagedFile, Tr::tr("a cell's text is missing"));
    sheet_.set(row_, column_, globals_.strings[index]);
  }
  // What is no number hides in a NaN. Text follows in a record of its own.
  void set_result(uint64_t bits) {
    if (bits >> 48 != 0xFFFF) return set_number(std::bit_cast<double>(bits));
    const uint64_t kind = bits & 0xFF;
    if (kind == 1 || kind == 2)
      sheet_.set(row_, column_, truth_or_error(kind == 2, (bits >> 16 & 0xFF) != 0));
  }

  const BiffGlobals& globals_;
  BiffReader in_;
  Worksheet sheet_;
  int row_ = 0, column_ = 0;
  size_t style_ = 0;
};

std::string workbook_stream(std::string_view bytes) {
  if (auto stream = compound_stream(bytes, "Workbook"); stream && little_endian(*stream, 4, 2) == 0x600)
    return std::move(*stream);
  if (compound_stream(bytes, "EncryptedPackage")) throw Error(say::kEncrypted);
  if (compound_stream(bytes, "WordDocument")) throw Error(say::kCopyCells, QString("Word"));
  throw Error(say::kSaveAsXlsx, QString("Excel 95"));
}

}  // namespace

bool is_xls(std::string_view bytes) { return is_compound(bytes); }

Workbook open_xls(std::string_view bytes) {
  const auto globals = std::make_shared<BiffGlobals>(BiffGlobals{workbook_stream(bytes)});
  Workbook workbook;
  std::map<int, QString> patterns;
  BiffReader in(globals->stream);
  for (Biff type = in.next(); type != Biff::End; type = in.next()) {
    if (type == Biff::Password) throw Error(say::kEncrypted);
    if (type == Biff::Date1904) globals->from_1904 = in.whole() != 0;
    if (type == Biff::Format) {
      const int id = in.whole();
      patterns[id] = to_text(in.text());
    } else if (type == Biff::CellStyle) {
      const auto id = static_cast<int>(in.field(4) >> 16);
      globals->styles.push_back(NumberStyle::of(id, patterns[id]));
    } else if (type == Biff::Strings) {
      for (uint64_t count = in.field(8) >> 32; count > 0 && in.goes_on(); --count)
        globals->strings.push_back(in.text());
    } else if (type == Biff::Sheet) {
      const size_t start = in.field(4);
      const bool hidden = (in.field(1) & 3) != 0;
      if (in.field(1) == 0)  // else it is a chart or a macro
        workbook.tabs.push_back(
            {to_text(in.text(1)), hidden, [=] { return BiffSheet(*globals, start).read(); }});
    }
  }
  return workbook;
}

}  // namespace sx
