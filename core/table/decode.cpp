#include "core/table/decode.h"

#include <unicode/ucnv.h>

#include <QHash>
#include <QStringConverter>

#include "core/math/job.h"
#include "core/notes/reading.h"
#include "core/table/table.h"

namespace sx {
namespace {

using namespace std::string_view_literals;

bool is_utf8(std::string_view text) { return QByteArrayView(text.data(), std::ssize(text)).isValidUtf8(); }

// A carriage return that ends a line by itself, as on the classic Mac.
size_t find_lone_return(std::string_view text, size_t from) {
  for (size_t at = text.find('\r', from); at != kNowhere;) {
    const size_t after = text.find_first_not_of('\r', at);
    if (after == kNowhere || text[after] != '\n') return at;
    at = text.find('\r', after);
  }
  return kNowhere;
}

QByteArray with_line_feeds(std::string_view text) {
  QByteArray copy(text.data(), std::ssize(text));
  for (size_t at = find_lone_return(text, 0); at != kNowhere; at = find_lone_return(text, at)) {
    for (; at < text.size() && text[at] == '\r'; ++at) copy[static_cast<qsizetype>(at)] = '\n';
  }
  return copy;
}

QByteArray transcode(QByteArrayView bytes, const QByteArray& name) {
  // Windows adds thousands of syllables to EUC-KR, and writes Unicode with the low byte first.
  static const QHash<QByteArray, QByteArray> as_written{
      {"EUC-KR", "windows-949"}, {"UTF-16", "UTF-16LE"}, {"UTF-32", "UTF-32LE"}};
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUConverterPointer converter(
      ucnv_open(as_written.value(name.toUpper(), name).constData(), &status));
  ucnv_setToUCallBack(converter.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
  if (status > U_ZERO_ERROR) throw UsageError(say::kUnknownEncoding, QString::fromUtf8(name));

  if (!fits_in_memory(5.0 * static_cast<double>(bytes.size()))) throw Error(say::kTableTooLarge);
  QByteArray text(std::min<qint64>(3 * bytes.size() + 1, kMostBytes - 1), Qt::Uninitialized);
  const icu::LocalUConverterPointer utf8(ucnv_open("UTF-8", &status));
  const char* read = bytes.data();
  char* written = text.data();
  ucnv_convertEx(utf8.getAlias(), converter.getAlias(), &written, written + text.size(), &read, bytes.end(),
                 nullptr, nullptr, nullptr, nullptr, 1, 1, &status);
  check_cancelled();
  if (status == U_BUFFER_OVERFLOW_ERROR) throw Error(say::kFileTooLarge);
  if (status > U_ZERO_ERROR)
    throw Error(say::kWrongEncoding, QString::fromUtf8(name), std::count(bytes.data(), read, '\n') + 1);
  text.resize(written - text.data());
  return text;
}

[[noreturn]] void report_bad_bytes(std::string_view text) {
  if (const size_t zero = text.find('\0'); zero != kNowhere)
    throw Error(say::kBinaryFile, count_line_feeds(text.substr(0, zero)) + 1);
  qint64 line = 1;
  while (!text.empty() && is_utf8(take_line(text))) ++line;
  throw Error(say::kWrongEncoding, QString("UTF-8"), line);
}

}  // namespace

Decoded decode(QByteArrayView bytes, const QString& encoding) {
  if (bytes.size() > kMostBytes) throw Error(say::kFileTooLarge);
  Decoded result{{}, {bytes.data(), static_cast<size_t>(bytes.size())}};
  const auto keep = [&](QByteArray converted) {
    result.storage = std::move(converted);
    result.text = {result.storage.constData(), static_cast<size_t>(result.storage.size())};
  };

  const auto marked = QStringConverter::encodingForData(bytes);
  const QByteArray name = marked ? QByteArray(QStringConverter::nameForEncoding(*marked)) : encoding.toUtf8();
  if (!name.isEmpty() && QStringConverter::encodingForName(name.constData()) != QStringConverter::Utf8)
    keep(transcode(bytes, name));
  while (result.text.starts_with("\xEF\xBB\xBF"sv)) result.text.remove_prefix(3);
  if (result.text.ends_with('\x1A')) result.text.remove_suffix(1);  // the end-of-file mark of DOS

  const auto pieces = pieces_of(result.text, 1 << 18);
  std::atomic<bool> bad_bytes = false;
  std::atomic<bool> lone_returns = false;
  parallel_for(length(pieces), [&](int i) {
    if (pieces[i].find('\0') != kNowhere || !is_utf8(pieces[i])) bad_bytes = true;
    if (find_lone_return(pieces[i], 0) != kNowhere) lone_returns = true;
  });
  if (lone_returns) keep(with_line_feeds(result.text));
  if (bad_bytes) report_bad_bytes(result.text);
  if (trimmed(result.text).empty()) throw Error(say::kEmptyFile);
  return result;
}

std::vector<std::string_view> pieces_of(std::string_view text, size_t size) {
  std::vector<std::string_view> pieces;
  while (!text.empty()) {
    const size_t end = std::min(text.find('\n', size), text.size() - 1) + 1;
    pieces.push_back(text.substr(0, end));
    text.remove_prefix(end);
  }
  return pieces;
}

qint64 count_line_feeds(std::string_view text) {
  qint64 count = 0;
  for (size_t at = text.find('\n'); at != kNowhere; at = text.find('\n', at + 1)) ++count;
  return count;
}

std::string_view take_line(std::string_view& text) {
  const size_t end = text.find('\n');
  const std::string_view line = end == kNowhere ? text : text.substr(0, end + 1);
  text.remove_prefix(line.size());
  return line;
}

}  // namespace sx
