// A note or an error is a code with arguments. The codes and their wording are this folder's other headers.
#pragma once
#include <QStringList>

#include <exception>
#include <string>
#include <vector>

#include "core/notes/text.h"

namespace sx {

struct Code {
  const char* pattern;  // English, with %1… for the arguments
};

// A change of options, spelled as on the command line, that deals with a note.
using Remedy = std::vector<std::pair<QString, QString>>;

struct Note {
  const Code* code = nullptr;
  QStringList arguments;
  Remedy remedy;
  std::vector<Remedy> alternatives;  // where it asks a question

  Note() = default;
  template <class... Arguments>
  explicit Note(const Code& kind, const Arguments&... values) : code(&kind), arguments{argument(values)...} {}

  [[nodiscard]] Note with(Remedy changes) const;
  [[nodiscard]] bool is(const Code& kind) const { return code == &kind; }
  [[nodiscard]] QString text() const;
  explicit operator bool() const { return code != nullptr; }
  bool operator==(const Note&) const = default;

 private:
  static QString argument(const QString& value) { return value; }
  static QString argument(double value) { return brief(value, 6); }
  static QString argument(std::integral auto value) { return grouped(static_cast<qint64>(value)); }
};
using Notes = std::vector<Note>;

// The file or the fit failed.
class Error : public std::exception {
 public:
  explicit Error(Note cause) : note_(std::move(cause)), what_(note_.text().toStdString()) {}
  template <class... Arguments>
  explicit Error(const Code& kind, const Arguments&... values) : Error(Note(kind, values...)) {}
  [[nodiscard]] const Note& note() const { return note_; }
  [[nodiscard]] const char* what() const noexcept override { return what_.c_str(); }

 private:
  Note note_;
  std::string what_;
};

// The options are wrong, whatever the file holds.
class UsageError : public Error {
 public:
  using Error::Error;
};

// Text that is worded already, such as the notes of a saved table.
inline constexpr Code kVerbatim{"%1"};

}  // namespace sx
