#include "core/table/formats/readers.h"

#include <QFileInfo>

#include "core/notes/formats.h"
#include "core/notes/reading.h"
#include "core/table/formats/archive.h"
#include "core/table/formats/arff.h"
#include "core/table/formats/libsvm.h"
#include "core/table/formats/unread.h"
#include "core/table/workbook/workbook.h"

namespace sx {
namespace {

constexpr int kDeepest = 3;  // a workbook in a zip archive that is compressed again

struct Reader {
  QStringList extensions;
  bool textual;  // whether it is given decoded text
  bool (*recognises)(std::string_view);
  TableText (*read)(std::string_view, const ReadOptions&);
};

TableText read_archive(std::string_view bytes, const ReadOptions& options);

// The first that recognises a file reads it. What none does is delimited text.
const std::vector<Reader>& readers() {
  static const std::vector<Reader> all{
      {{"xlsx", "xlsm"},
       false,
       is_xlsx,
       [](auto bytes, auto& options) { return text_of(open_xlsx(bytes), options); }},
      {{"xls"}, false, is_xls, [](auto bytes, auto& options) { return text_of(open_xls(bytes), options); }},
      {{"ods"}, false, is_ods, [](auto bytes, auto& options) { return text_of(open_ods(bytes), options); }},
      {{"zip", "gz", "tgz", "bz2", "xz"}, false, is_archive, read_archive},
      {{"arff"}, true, is_arff, read_arff},
      {{"libsvm", "svm"}, true, is_libsvm, read_libsvm}};
  return all;
}

// How surely a member's name marks a table: 0 for what people pack beside one.
int table_rank(const QString& path) {
  const QFileInfo file(path.toLower());
  if (path.contains("__MACOSX/") || file.fileName().startsWith('.') || file.fileName().startsWith("~$"))
    return 0;
  for (const char* aside : {"readme", "licen", "index"})
    if (file.fileName().startsWith(aside)) return 1;
  if (!table_extensions().contains(file.suffix()))
    return file.suffix().isEmpty() || file.suffix() == "test" ? 2 : 1;
  return file.suffix() == "txt" ? 3 : (file.fileName().contains("train") ? 5 : 4);
}

// An archive's tables are its sheets, and the likeliest is the one for training, else the largest.
TableText read_archive(std::string_view bytes, const ReadOptions& options) {
  if (options.depth == kDeepest) throw Error(say::kDamagedFile, Tr::tr("archives are nested too deeply"));
  std::vector<Member> members = members_of(bytes);
  refuse_unread_package(members);
  int best = 1;
  for (const Member& member : members) best = std::max(best, table_rank(member.name));
  std::erase_if(members, [&](const Member& member) { return table_rank(member.name) < std::min(best, 2); });
  if (members.empty()) throw Error(say::kEmptyFile);
  QStringList names;
  for (const Member& member : members) names << member.name;
  ReadOptions inner = options;
  ++inner.depth;
  auto chosen = std::ranges::max_element(
      members, {}, [](const Member& m) { return std::pair(table_rank(m.name), m.size); });
  if (members.size() > 1 && !options.sheet.isEmpty())
    chosen = members.begin() + sheet_named(std::exchange(inner.sheet, {}), names);
  const QByteArray unpacked = unpack(bytes, *chosen);
  TableText result = table_text(unpacked, inner);
  if (result.storage.isEmpty()) result.storage = unpacked;  // which its text points into
  if (members.size() == 1) return result;
  result.sheets = names;
  result.sheet = static_cast<int>(chosen - members.begin());
  if (options.sheet.isEmpty()) {
    const QString name = names.takeAt(result.sheet);
    result.notes.emplace_back(say::kChosenMember, name, listed(names));
  }
  return result;
}

}  // namespace

TableText TableText::written(QByteArray commas) {
  const std::string_view text(commas.constData(), commas.size());
  return {{std::move(commas), text}, ','};
}

TableText table_text(QByteArrayView bytes, const ReadOptions& options) {
  const std::string_view raw(bytes.data(), bytes.size());
  for (const Reader& reader : readers())
    if (!reader.textual && reader.recognises(raw)) return reader.read(raw, options);
  refuse_unread_format(raw);
  if (!options.sheet.isEmpty() && options.sheet != "1") throw UsageError(say::kNoSheets);
  TableText plain{decode(bytes, options.encoding)};
  std::string_view rest = plain.text;
  int skipped = 0;
  for (; skipped < options.skip.value_or(0); ++skipped) take_line(rest);
  for (const Reader& reader : readers()) {
    if (!reader.textual || !reader.recognises(rest)) continue;
    ReadOptions from_there = options;
    from_there.skip = skipped;
    return reader.read(rest, from_there);
  }
  return plain;
}

QStringList table_extensions() {
  QStringList all{"csv", "tsv", "txt", "data", "dat", "tab"};
  for (const Reader& reader : readers()) all += reader.extensions;
  return all;
}

int sheet_named(const QString& wanted, const QStringList& sheets) {
  if (sheets.contains(wanted)) return static_cast<int>(sheets.indexOf(wanted));
  if (wanted.toInt() >= 1 && wanted.toInt() <= sheets.size()) return wanted.toInt() - 1;
  for (int i = 0; i < length(sheets); ++i)
    if (sheets[i].section('/', -1).trimmed().compare(wanted, Qt::CaseInsensitive) == 0) return i;
  throw UsageError(say::kNoSuchSheet, wanted, listed(sheets, 20));
}

void append_cell(QByteArray& text, std::string_view cell) {
  const auto special = [](char c) { return c == ',' || c == '"' || (c >= 0 && c < ' '); };
  if (std::ranges::none_of(cell, special) && !cell.starts_with('#') && !cell.starts_with('%') &&
      !cell.starts_with("//")) {
    text.append(cell.data(), std::ssize(cell));
    return;
  }
  // One line to a row keeps the file's own numbering in messages.
  QByteArray inner(cell.data(), std::ssize(cell));
  std::ranges::replace_if(inner, [](char c) { return c >= 0 && c < ' '; }, ' ');
  text += '"' + inner.trimmed().replace('"', "\"\"") + '"';
}

void require_room(double bytes) {
  if (bytes > kMostBytes) throw Error(say::kUnpackedTooLarge);
  if (!fits_in_memory(bytes)) throw Error(say::kTableTooLarge);
}

}  // namespace sx
