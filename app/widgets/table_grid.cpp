#include "app/widgets/table_grid.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>

#include "app/drawing/drawing.h"
#include "app/drawing/names.h"
#include "app/widgets/column_menu.h"

namespace sx {
namespace {

struct Profile {
  int gaps = 0;
  std::vector<int> histogram;
};

Profile profile_of(const Column& column) {
  const Range range = summarize(column.values).range;
  const int bins = column.numeric() ? 20 : std::clamp(length(column.levels), 1, 20);
  Profile profile{column.missing(), std::vector<int>(bins)};
  for (const double value : column.values) {
    const double share = column.numeric() ? range.share(value) : (value + 0.5) / length(column.levels);
    if (std::isfinite(value))
      ++profile.histogram[share > 0 ? std::min(bins - 1, static_cast<int>(share * bins)) : 0];
  }
  return profile;
}

std::vector<int> sorted_rows(const Column& column, std::vector<int> rows, Qt::SortOrder order) {
  // Free text has its levels in the order of the file.
  std::vector<int> levels = indices(length(column.levels));
  if (column.kind == Kind::Text)
    std::ranges::sort(levels, {}, [&](int level) -> const QString& { return column.levels[level]; });
  Vector rank(levels.size());
  for (int i = 0; i < length(levels); ++i) rank[levels[i]] = i;
  std::ranges::stable_sort(rows, {}, [&](int row) {
    const double value = column.values[row];
    if (std::isnan(value)) return kInfinity;
    return (order == Qt::AscendingOrder ? 1 : -1) *
           (column.numeric() ? value : rank[static_cast<int>(value)]);
  });
  return rows;
}

}  // namespace

class TableGrid::Cells final : public QAbstractTableModel {
 public:
  using QAbstractTableModel::QAbstractTableModel;

  void set_table(const TablePtr& next, std::vector<int> only = {}) {
    beginResetModel();
    table = next;
    listed = std::move(only);
    endResetModel();
  }
  [[nodiscard]] int row_at(int line) const { return listed.empty() ? line : listed[line]; }
  [[nodiscard]] int rowCount(const QModelIndex& /*parent*/) const override {
    return !listed.empty() ? length(listed) : (table ? table->rows() : 0);
  }
  [[nodiscard]] int columnCount(const QModelIndex& /*parent*/) const override {
    return table ? length(table->columns) : 0;
  }

  [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
    const Column& column = table->columns[index.column()];
    const int row = row_at(index.row());
    const double value = column.values[row];
    if (role == Qt::DisplayRole && table->is_erased(row))
      return index.column() == 0 ? Tr::tr("(erased)") : QString();
    if (role == Qt::DisplayRole)
      return column.kind == Kind::Number && column.spellings.empty() && !std::isnan(value)
                 ? QString::number(
                       value, 'g',
                       index.column() < own_columns
                           ? 10
                           : std::clamp(1 + static_cast<int>(std::log10(std::min(std::abs(value), 1e12) + 1)),
                                        4, 10))
                 : column.label(value).left(200);
    if (role == Qt::TextAlignmentRole)
      return static_cast<int>(Qt::AlignVCenter | (column.numeric() ? Qt::AlignRight : Qt::AlignLeft));
    if (role != Qt::BackgroundRole) return {};
    const Theme theme = Theme::current();
    if (marked && row < length(*marked) && (*marked)[row]) return theme.tint(theme.accent, 0.25);
    return std::isnan(value) ? theme.tint(theme.second, 0.15) : QVariant();
  }

  [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
    if (role != Qt::DisplayRole) return {};
    return orientation == Qt::Horizontal ? table->columns[section].name.left(200)
                                         : QString::number(row_at(section) + 1);
  }

  TablePtr table;
  std::vector<int> listed;  // empty for every row
  Selection marked;
  int own_columns = 0;
};

class TableGrid::Header final : public QHeaderView {
 public:
  explicit Header(const Cells& cells) : QHeaderView(Qt::Horizontal), cells_(&cells) {
    setDefaultSectionSize(px(132));
    setSectionsClickable(true);
    setContextMenuPolicy(Qt::CustomContextMenu);
    setToolTip(Tr::tr("Click a column, or press Alt+Down, to sort by it or change its kind or its role."));
    setFixedHeight(px(70));
  }
  std::optional<Roles> roles;
  std::vector<Profile> profiles;
  ShortNames names;
  int own_columns = 0;
  QString sorted;  // the column's name
  bool rising = true;

 protected:
  void paintSection(QPainter* painter, const QRect& section, int index) const override {
    const Theme theme = Theme::current();
    const Column& column = cells_->table->columns[index];
    const char* arrow = rising ? "↑" : "↓";
    const bool target = roles && (roles->target == index || roles->known == index);
    const bool used =
        !roles || target || index >= own_columns || std::ranges::count(roles->features, index) > 0;
    painter->fillRect(section, theme.rule);
    painter->fillRect(section.adjusted(0, 0, -1, -1), theme.chrome);
    painter->translate(section.topLeft());
    painter->scale(magnification(), magnification());
    const QRect box({}, section.size() / magnification());
    QRectF line(box.left() + 6, box.top() + 3, box.width() - 12, 16);
    painter->setFont(plot_font(12, true));
    draw_text(*painter, line, fitted_name(names, index, painter->font(), line.width() - 12),
              used ? theme.ink : theme.muted);
    draw_text(*painter, line, column.name != sorted ? "▾" : arrow, theme.muted, Qt::AlignRight);
    QStringList facts{kind_title(column.kind)};
    if (index >= own_columns) facts = QStringList{Tr::tr("from the model")};
    if (roles && index < own_columns)
      facts << (target ? (roles->known == index ? Tr::tr("known label") : Tr::tr("target"))
                       : (used ? Tr::tr("feature") : Tr::tr("ignored")));
    painter->setFont(plot_font(11));
    draw_text(*painter, line.translated(0, 15), facts.join(" · "), theme.muted);
    if (index >= sx::length(profiles)) return;
    const Profile& profile = profiles[index];
    if (profile.gaps > 0)
      draw_text(*painter, line.translated(0, 29), Tr::tr("gaps: %1").arg(grouped(profile.gaps)), theme.muted);
    const double tallest = std::max(1, std::ranges::max(profile.histogram));
    const double width = line.width() / sx::length(profile.histogram);
    for (int b = 0; b < sx::length(profile.histogram); ++b) {
      const double height = std::ceil((profile.gaps > 0 ? 17 : 28) * profile.histogram[b] / tallest);
      painter->fillRect(QRectF(line.left() + b * width, box.bottom() - 3 - height, width - 1, height),
                        theme.tint(target ? theme.second : (used ? theme.accent : theme.muted), 0.7));
    }
  }

 private:
  const Cells* cells_;
};

TableGrid::TableGrid() : cells_(new Cells(this)), header_(new Header(*cells_)) {
  setAccessibleName(Tr::tr("Table"));
  setHorizontalHeader(header_);
  setModel(cells_);
  setFrameShape(NoFrame);
  setFont(plot_font(px(12)));
  setWordWrap(false);
  setTabKeyNavigation(false);
  setSelectionBehavior(SelectRows);
  setHorizontalScrollMode(ScrollPerPixel);
  verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
  verticalHeader()->setDefaultSectionSize(px(22));
  connect(header_, &QHeaderView::sectionClicked, this, &TableGrid::show_column_menu);
  connect(header_, &QWidget::customContextMenuRequested, this,
          [this](QPoint at) { show_column_menu(header_->logicalIndexAt(at)); });
}

void TableGrid::show_column_menu(int column) {
  if (column < 0 || !cells_->table) return;
  auto* menu = new QMenu(this);
  menu->setAttribute(Qt::WA_DeleteOnClose);
  for (const auto& [text, order] : {std::pair(Tr::tr("Sort, lowest first"), Qt::AscendingOrder),
                                    {Tr::tr("Sort, highest first"), Qt::DescendingOrder}})
    menu->addAction(text, this,
                    [this, name = cells_->table->columns[column].name, way = order] { sort_by(name, way); });
  menu->addAction(Tr::tr("The file's order"), this, [this] { sort_by({}, {}); })
      ->setEnabled(!header_->sorted.isEmpty());
  menu->addSeparator();
  if (column < header_->own_columns)
    fill_column_menu(*menu, *cells_->table, column, header_->roles,
                     [this](const Remedy& changes) { Q_EMIT change_wanted(changes); });
  menu->popup(header_->mapToGlobal(QPoint(std::max(0, header_->sectionViewportPosition(column)), px(22))));
}

void TableGrid::keyPressEvent(QKeyEvent* event) {
  if (event->keyCombination() != (Qt::ALT | Qt::Key_Down)) return QTableView::keyPressEvent(event);
  show_column_menu(currentIndex().column());
}

TableGrid::~TableGrid() = default;

void TableGrid::show_table(const TablePtr& table, const std::optional<Roles>& roles, int own_columns) {
  header_->roles = roles;
  header_->own_columns = cells_->own_columns = own_columns;
  header_->viewport()->update();
  if (cells_->table == table) return;
  worker_.cancel();
  header_->profiles.clear();
  header_->names = table ? ShortNames(table->names()) : ShortNames();
  sorter_.cancel();
  // New predictions for the same rows leave the table where it is.
  const bool same_rows = table && cells_->table && cells_->table->rows() == table->rows() &&
                         cells_->table->columns[0].name == table->columns[0].name;
  const QPoint scrolled(horizontalScrollBar()->value(), verticalScrollBar()->value());
  if (!same_rows) {
    cells_->marked.reset();
    only_.clear();
    header_->sorted.clear();
  }
  cells_->set_table(table, same_rows ? cells_->listed : std::vector<int>{});
  if (!table) return;
  if (!header_->sorted.isEmpty()) list_rows();
  if (same_rows) {
    updateGeometries();
    horizontalScrollBar()->setValue(scrolled.x());
    verticalScrollBar()->setValue(scrolled.y());
  }
  for (int c = 0; c < sx::length(table->columns); ++c) {
    if (table->columns[c].kind == Kind::Date) header_->resizeSection(c, px(146));
  }
  worker_.run([this, table](const Worker::Post& post) {
    std::vector<Profile> profiles(table->columns.size());
    parallel_for(sx::length(profiles), [&](int c) { profiles[c] = profile_of(table->columns[c]); });
    post([this, profiles] {
      header_->profiles = profiles;
      header_->viewport()->update();
    });
  });
}

void TableGrid::mark_rows(const Selection& selection) {
  if (cells_->marked == selection) return;
  cells_->marked = selection;
  viewport()->update();
  if (selecting_) return;
  only_.clear();
  for (int row = 0; selection && row < std::min(length(*selection), cells_->table->rows()); ++row) {
    if ((*selection)[row]) only_.push_back(row);
  }
  list_rows();
}

void TableGrid::sort_by(const QString& column, Qt::SortOrder order) {
  header_->sorted = column;
  header_->rising = order == Qt::AscendingOrder;
  header_->viewport()->update();
  list_rows();
  scrollToTop();
}

void TableGrid::list_rows() {
  sorter_.cancel();
  const qsizetype sorted = cells_->table->names().indexOf(header_->sorted);
  if (sorted < 0) return cells_->set_table(cells_->table, only_);
  sorter_.run([this, table = cells_->table, sorted,
               order = header_->rising ? Qt::AscendingOrder : Qt::DescendingOrder,
               only = only_](const Worker::Post& post) {
    post([this, table,
          rows = sorted_rows(table->columns[sorted], only.empty() ? indices(table->rows()) : only, order)] {
      const int across = horizontalScrollBar()->value();
      cells_->set_table(table, rows);
      horizontalScrollBar()->setValue(across);
    });
  });
}

void TableGrid::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
  QTableView::selectionChanged(selected, deselected);
  std::vector<int> rows;
  for (const QItemSelectionRange& range : selectionModel()->selection()) {
    for (int line = range.top(), last = range.bottom(); line <= last; ++line)
      rows.push_back(cells_->row_at(line));
  }
  selecting_ = true;
  Q_EMIT rows_selected(rows);
  selecting_ = false;
}

}  // namespace sx
