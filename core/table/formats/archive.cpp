#include "core/table/formats/archive.h"

#include <archive.h>
#include <archive_entry.h>

#include "core/math/job.h"
#include "core/notes/formats.h"
#include "core/notes/reading.h"
#include "core/table/table.h"

namespace sx {
namespace {

// No more than this is held before the whole is known to be within the limit.
constexpr qint64 kHeldOnTrust = 1 << 28;

bool is_tar(std::string_view bytes) {
  return bytes.size() >= 512 && bytes.substr(257, 5) == "ustar" && bytes[99] == '\0';
}

class OpenArchive {
 public:
  // A `bare` file is only compressed, and holds no list of members.
  OpenArchive(std::string_view bytes, bool bare) {
    for (const auto support : {archive_read_support_filter_gzip, archive_read_support_filter_bzip2,
                               archive_read_support_filter_xz})
      support(handle_.get());
    if (bare) archive_read_support_format_empty(handle_.get());
    (bare ? archive_read_support_format_raw
          : (is_zip(bytes) ? archive_read_support_format_zip : archive_read_support_format_tar))(
        handle_.get());
    if (archive_read_open_memory(handle_.get(), bytes.data(), bytes.size()) != ARCHIVE_OK) fail();
  }

  // Null after the last.
  archive_entry* next() {
    check_cancelled();
    archive_entry* entry = nullptr;
    const int status = archive_read_next_header(handle_.get(), &entry);
    if (status < ARCHIVE_WARN || status == ARCHIVE_RETRY) fail();
    return status == ARCHIVE_EOF ? nullptr : entry;
  }

  std::string_view read(std::vector<char>& room) {
    check_cancelled();
    const la_ssize_t size = archive_read_data(handle_.get(), room.data(), room.size());
    if (size < 0) fail();
    return {room.data(), static_cast<size_t>(size)};
  }

 private:
  [[noreturn]] void fail() const {
    const QString cause = QString::fromUtf8(archive_error_string(handle_.get())).trimmed();
    throw Error(say::kDamagedFile, cause.isEmpty() ? Tr::tr("it ends too soon") : cause);
  }

  std::unique_ptr<archive, int (*)(archive*)> handle_{archive_read_new(), archive_read_free};
};

}  // namespace

bool is_zip(std::string_view bytes) { return bytes.starts_with("PK\3\4") || bytes.starts_with("PK\5\6"); }

bool is_archive(std::string_view bytes) {
  const bool bzip2 = bytes.starts_with("BZh") && bytes.size() > 10 &&
                     (bytes.substr(4, 6) == "1AY&SY" || bytes.substr(4, 2) == "\x17\x72");

  return is_zip(bytes) || bytes.starts_with("\x1F\x8B") || bzip2 || bytes.starts_with("\xFD\x37zXZ") ||
         is_tar(bytes);
}

std::vector<Member> members_of(std::string_view bytes) {
  if (!is_zip(bytes)) {
    OpenArchive start(bytes, true);
    std::vector<char> room(512);
    if (start.next() == nullptr || !is_tar(start.read(room))) return {{.bare = true}};
  }
  OpenArchive open(bytes, false);
  std::vector<Member> members;
  double passed = 0;
  for (int place = 0; archive_entry* entry = open.next(); ++place) {
    const qint64 size = archive_entry_size_is_set(entry) != 0 ? archive_entry_size(entry) : -1;
    // The way to a tar's next member leads through this one.
    if (!is_zip(bytes) && (passed += 512 + static_cast<double>(size)) > kMostBytes)
      throw Error(say::kUnpackedTooLarge);
    if (archive_entry_filetype(entry) == AE_IFREG)
      members.push_back({QString::fromUtf8(archive_entry_pathname(entry)), size, place});
  }
  return members;
}

void stream_member(std::string_view bytes, const Member& member,
                   const std::function<void(std::string_view)>& take) {
  if (member.size > kMostBytes) throw Error(say::kUnpackedTooLarge);
  OpenArchive open(bytes, member.bare);
  for (int place = 0; place <= member.place; ++place) {
    archive_entry* entry = open.next();
    if (entry == nullptr) throw Error(say::kEmptyFile);
    if (place == member.place && archive_entry_is_encrypted(entry) != 0) throw Error(say::kEncrypted);
  }
  std::vector<char> room(1 << 18);
  qint64 total = 0;
  for (std::string_view piece = open.read(room); !piece.empty(); piece = open.read(room)) {
    if ((total += std::ssize(piece)) > kMostBytes) throw Error(say::kUnpackedTooLarge);
    if (member.size > 0)
      report_progress(std::min(1.0, static_cast<double>(total) / static_cast<double>(member.size)));
    take(piece);
  }
}

QByteArray unpack(std::string_view bytes, const Member& member) {
  QByteArray whole;
  qint64 size = 0;
  stream_member(bytes, member, [&](std::string_view piece) {
    if ((size += std::ssize(piece)) <= kHeldOnTrust) {
      whole.append(piece.data(), std::ssize(piece));
    } else {
      whole = {};
    }
  });
  if (size <= kHeldOnTrust) return whole;
  if (!fits_in_memory(static_cast<double>(size))) throw Error(say::kTableTooLarge);
  whole.reserve(size);
  stream_member(bytes, member,
                [&](std::string_view piece) { whole.append(piece.data(), std::ssize(piece)); });
  return whole;
}

}  // namespace sx
