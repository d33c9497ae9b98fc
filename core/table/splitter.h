// Text to records of cells, with their line numbers. libcsv reads every record that holds a quotation mark.
#pragma once
#include <memory>
#include <string>
#include <string_view>
#include <vector>

struct csv_parser;

namespace sx {

struct Dialect {
  char separator = ',';      // ' ' means runs of spaces and tabs
  bool runs = false;         // of separators count as one
  bool blank_lines = false;  // are records too
};

struct Record {
  std::vector<std::string_view> cells;  // valid until the next record is read
  std::string_view source;              // as the file has it
  long long line = 0;
  bool open_quote = false;  // a quotation mark is never closed, or swallows what look like rows
};

// #, % or //, which may also begin a cell.
bool has_comment_mark(std::string_view line);
// The same mark standing apart from what follows it.
bool is_plain_comment(std::string_view line);

class Splitter {
 public:
  Splitter(std::string_view text, Dialect dialect, long long first_line);

  // Passes over empty lines; false at the end of the text.
  bool next(Record& record);

 private:
  void split_plain(std::string_view line, Record& record) const;
  void split_quoted(std::string_view line, Record& record);
  bool feed(std::string_view line);
  [[nodiscard]] bool swallows_rows(const Record& record) const;

  using Parser = std::unique_ptr<csv_parser, void (*)(csv_parser*)>;
  static Parser make_parser(Dialect dialect, unsigned char options);

  std::string_view rest_;
  Dialect dialect_;
  long long line_;
  Parser parser_;
  std::string unquoted_;      // the cells of a quoted record, end to end
  std::vector<size_t> ends_;  // of each cell in unquoted_
  bool complete_ = false;
};

}  // namespace sx
