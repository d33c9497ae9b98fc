// Compressed files and zip or tar archives, through libarchive.
#pragma once
#include <QByteArray>
#include <QString>

#include <functional>
#include <string_view>
#include <vector>

namespace sx {

struct Member {
  QString name;
  qint64 size = -1;   // unpacked, where the archive says
  int place = 0;      // among the archive's entries
  bool bare = false;  // the file is merely compressed
};

bool is_zip(std::string_view bytes);
bool is_archive(std::string_view bytes);
// Its files. One that is merely compressed has a single member. All of these throw Error.
std::vector<Member> members_of(std::string_view bytes);
// Hands over a member piece by piece, within the size limit.
void stream_member(std::string_view bytes, const Member& member,
                   const std::function<void(std::string_view)>& take);
QByteArray unpack(std::string_view bytes, const Member& member);

}  // namespace sx
