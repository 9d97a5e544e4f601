find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets PrintSupport Svg Charts Network)
find_package(QCustomPlotQt6 CONFIG REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(WRITERS REQUIRED IMPORTED_TARGET xlsxwriter libqpdf)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(ridgepoint_ui STATIC ${sources})
compile_by_folder(ridgepoint_ui)
set_target_properties(ridgepoint_ui PROPERTIES AUTOMOC ON)
target_link_libraries(ridgepoint_ui PUBLIC ridgepoint_core Qt6::Widgets
                      PRIVATE Qt6::Network Qt6::Svg Qt6::Charts Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6 PkgConfig::WRITERS)
# qpdf 11 warns of a class that it is retiring, and which is not used here, unless this says how far to go.
target_compile_definitions(ridgepoint_ui PRIVATE POINTERHOLDER_TRANSITION=4)

set(resource_root "${PROJECT_SOURCE_DIR}/resources")
file(GLOB_RECURSE resources CONFIGURE_DEPENDS "${resource_root}/*")
qt_add_resources(ridgepoint_ui resources PREFIX / BASE "${resource_root}" FILES ${resources})

set(qt_headers <QApplication> <QBoxLayout> <QLabel> <QPainter> <QPainterPath> <QPushButton> <QtEvents>)
set(RIDGEPOINT_QT_HEADERS ${qt_headers} PARENT_SCOPE)
target_precompile_headers(ridgepoint_ui PRIVATE ${RIDGEPOINT_COMMON_HEADERS} ${qt_headers})
