cmake_minimum_required(VERSION 3.25)
# LibTorch's package needs C to be enabled.
project(DisenIBExplorer VERSION 0.5.0 LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON) # or the Qt 5 that Debian's LibTorch loads would call Qt 6's inline functions
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_GLOBAL_AUTOGEN_TARGET ON) # with the next line, lets the linters run moc without building
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

option(DISENIB_CORE_ONLY "Build only the learning core, its checks and its benchmark, which need no Qt" OFF)
set(DISENIB_TORCH_ROOT "" CACHE PATH "Another LibTorch than the system's: its folder, or that of PyTorch's torch package")

if(DISENIB_TORCH_ROOT)
    list(PREPEND CMAKE_PREFIX_PATH ${DISENIB_TORCH_ROOT})
    # conda-forge's LibTorch needs the newer libstdc++ and OpenMP beside it, which must hide the system's.
    set(CMAKE_SKIP_RPATH ON)
    add_link_options(-L${DISENIB_TORCH_ROOT}/lib LINKER:-rpath,${DISENIB_TORCH_ROOT}/lib)
    find_package(Torch REQUIRED PATHS ${DISENIB_TORCH_ROOT} NO_DEFAULT_PATH)
else()
    find_package(Torch REQUIRED)
    # Debian's alternatives prefer OpenBLAS with its own threads, which fight LibTorch's. A library that the program
    # names itself, from the OpenMP build's folder, is loaded first.
    file(GLOB blas /usr/lib/${CMAKE_LIBRARY_ARCHITECTURE}/openblas-openmp/lib*.so.[03])
    if(blas) # so this is Debian, with a GNU linker
        list(APPEND TORCH_LIBRARIES -Wl,--push-state,--no-as-needed ${blas} -Wl,--pop-state)
    endif()
endif()
if(CMAKE_CXX_COMPILER_ID MATCHES Clang AND Torch_VERSION VERSION_LESS 2)
    target_compile_options(torch INTERFACE -include${PROJECT_SOURCE_DIR}/scripts/clang-prelude.h)
endif()
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)
find_package(OpenMP REQUIRED COMPONENTS CXX)
find_package(Threads REQUIRED)

# Sets `variable` to those of the flags that this compiler knows.
include(CheckCompilerFlag)
function(known_flags variable)
    foreach(flag IN LISTS ARGN)
        string(MAKE_C_IDENTIFIER "KNOWS${flag}" is_known)
        check_compiler_flag(CXX ${flag} ${is_known})
        if(${is_known})
            list(APPEND known ${flag})
        endif()
    endforeach()
    set(${variable} ${known} PARENT_SCOPE)
endfunction()
set(CMAKE_REQUIRED_QUIET ON)
known_flags(warnings -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
known_flags(lightly_optimised -Og)
known_flags(not_optimised -O0)
known_flags(quiet_arithmetic -fno-math-errno -fno-trapping-math) # lets roots and choices vectorise
known_flags(simd -fopenmp-simd)
add_compile_options(${warnings} ${simd})
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
    add_compile_options(-Wno-dangling-reference) # it flags every lookup in a table by a temporary key
endif()
if(CMAKE_CXX_COMPILER_ID MATCHES Clang)
    # It reports each loop that a light optimisation leaves unvectorised, and libstdc++'s use of its own deprecations.
    add_compile_options(-Wno-pass-failed -Wno-deprecated-declarations)
endif()
include(CheckSourceCompiles)
# Clang 19 knows this attribute, but fails to link the inline functions that a clone calls.
check_source_compiles(CXX [[
    #include <vector>
    static __attribute__((target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default"))) int zero() {
        return std::vector<int>(1).front();
    }
    int main() { return zero(); }]] HAS_TARGET_CLONES)
if(HAS_TARGET_CLONES AND NOT CMAKE_CXX_FLAGS_RELEASE MATCHES sanitize=thread) # which starts after they are chosen
    add_compile_definitions(DISENIB_TARGET_CLONES)
endif()
add_compile_definitions(DISENIB_VERSION="${PROJECT_VERSION}" DISENIB_COMPILER="${CMAKE_CXX_COMPILER_VERSION}")
include_directories(${PROJECT_SOURCE_DIR})

# Each library takes all the sources in its FOLDERS, and in its TREES with their subfolders. docs/architecture.md has
# the rules. One that mostly waits for the user is GLUE. It is hardly optimised, and so builds in half the time.
# Methods and plug-ins register themselves, and nothing names them. So their libraries are linked WHOLE.
function(add_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 layer "MOC;GLUE;WHOLE" "" "FOLDERS;TREES;LINK")
    if(layer_WHOLE)
        add_library(${name} INTERFACE)
        target_link_libraries(${name} INTERFACE ${name}_objects $<TARGET_OBJECTS:${name}_objects>)
        set(name ${name}_objects)
        add_library(${name} OBJECT)
    else()
        add_library(${name} STATIC)
    endif()
    foreach(folder IN LISTS layer_FOLDERS)
        file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        target_sources(${name} PRIVATE ${sources})
    endforeach()
    foreach(tree IN LISTS layer_TREES)
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${tree}/*.cpp ${tree}/*.h)
        target_sources(${name} PRIVATE ${sources})
    endforeach()
    target_link_libraries(${name} PUBLIC ${layer_LINK})
    set_target_properties(${name} PROPERTIES AUTOMOC ${layer_MOC})
    if(layer_GLUE)
        target_compile_options(${name} PRIVATE ${lightly_optimised})
    endif()
endfunction()

add_layer(core FOLDERS model/system model/core model/graph model/presets model/audit model/run model/measuring
          model/training LINK Threads::Threads)
find_package(nlohmann_json REQUIRED)
target_link_libraries(core PUBLIC nlohmann_json::nlohmann_json)
# The preset files are joined into one JSON object, as a string for PresetParts.cpp.
file(GLOB_RECURSE presets CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/resources/presets resources/presets/*.json)
foreach(preset IN LISTS presets)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS resources/presets/${preset})
    file(READ resources/presets/${preset} json)
    list(APPEND preset_files "\"${preset}\": ${json}")
endforeach()
list(JOIN preset_files "," preset_files)
file(CONFIGURE OUTPUT PresetFiles.inc CONTENT "R\"json({${preset_files}})json\"")
set_source_files_properties(model/presets/PresetParts.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                            COMPILE_OPTIONS "${not_optimised}")
target_include_directories(core PRIVATE ${PROJECT_BINARY_DIR})

add_layer(learning WHOLE FOLDERS model/kernels model/networks model/methods model/engine model/*/torch model/tables
          LINK core)
target_link_libraries(learning_objects PRIVATE ${TORCH_LIBRARIES} OpenMP::OpenMP_CXX)
find_library(DNNL_LIBRARY dnnl)
if(DNNL_LIBRARY AND NOT DISENIB_TORCH_ROOT) # Debian's LibTorch loads this oneDNN anyway. Other builds have MKL.
    target_link_libraries(learning_objects PRIVATE ${DNNL_LIBRARY})
    target_compile_definitions(learning_objects PRIVATE DISENIB_ONEDNN)
endif()
# A step makes hundreds of small tensors, and glibc's allocator would take a tenth of its time. A sanitizer has its own.
find_library(JEMALLOC_LIBRARY jemalloc)
if(JEMALLOC_LIBRARY AND NOT CMAKE_CXX_FLAGS_RELEASE MATCHES sanitize)
    target_link_libraries(learning_objects PRIVATE ${JEMALLOC_LIBRARY})
    target_compile_definitions(learning_objects PRIVATE DISENIB_JEMALLOC)
endif()
target_compile_options(learning_objects PRIVATE ${quiet_arithmetic})

enable_testing()
add_subdirectory(tests/engine)
if(DISENIB_CORE_ONLY)
    return()
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui HttpServer Network Widgets PrintSupport Svg Test LinguistTools)
find_package(yaml-cpp REQUIRED)
find_package(QCustomPlotQt6 REQUIRED)
find_package(ZLIB REQUIRED)
find_package(GIF REQUIRED)
find_package(OpenSSL REQUIRED COMPONENTS Crypto)
find_package(PkgConfig REQUIRED)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)
pkg_check_modules(libqrencode REQUIRED IMPORTED_TARGET libqrencode)
find_library(CSV_LIBRARY csv REQUIRED)
find_library(ONNX_LIBRARY onnx REQUIRED)
find_library(ONNX_PROTO_LIBRARY onnx_proto REQUIRED)
find_package(Protobuf CONFIG QUIET) # newer ones need Abseil, which only their own package file says
if(NOT Protobuf_FOUND)
    find_package(Protobuf MODULE REQUIRED)
endif()
# OpenCV's own package file comes only with all of its modules, among them highgui, which links Qt 5.
find_path(OPENCV_INCLUDE_DIR opencv2/imgproc.hpp PATH_SUFFIXES opencv4 REQUIRED)
find_library(OPENCV_CORE opencv_core REQUIRED)
find_library(OPENCV_IMGPROC opencv_imgproc REQUIRED)
find_library(OPENCV_IMGCODECS opencv_imgcodecs REQUIRED)
include_directories(SYSTEM ${OPENCV_INCLUDE_DIR})

find_package(Eigen3 3.4 REQUIRED NO_MODULE)
add_layer(exact TREES model/exact LINK core Eigen3::Eigen)
add_layer(analysis TREES model/analysis LINK core ${OPENCV_IMGPROC} ${OPENCV_CORE})
add_layer(data TREES model/data LINK core Qt6::Gui Qt6::Network GIF::GIF ZLIB::ZLIB PkgConfig::libzip ${CSV_LIBRARY}
          OpenSSL::Crypto ${OPENCV_IMGCODECS} ${OPENCV_IMGPROC} ${OPENCV_CORE})
add_layer(storage TREES model/storage model/exports GLUE LINK core Qt6::Core ZLIB::ZLIB PkgConfig::libzip ${ONNX_LIBRARY} ${ONNX_PROTO_LIBRARY}
          protobuf::libprotobuf)
target_compile_definitions(storage PRIVATE ONNX_ML=1 ONNX_NAMESPACE=onnx)
add_layer(live TREES model/live MOC GLUE LINK analysis data exact storage)
add_layer(lessons TREES model/lessons MOC GLUE LINK live yaml-cpp)
add_layer(widgets TREES widgets MOC GLUE LINK Qt6::Widgets Qt6::PrintSupport Qt6::Svg QCustomPlotQt6::QCustomPlotQt6
          )
file(GLOB ui_rooms CONFIGURE_DEPENDS ui/*)
list(FILTER ui_rooms EXCLUDE REGEX "/tables$")
add_layer(ui TREES ${ui_rooms} MOC GLUE LINK lessons widgets Qt6::HttpServer PkgConfig::libqrencode)

# The plug-in for tables and numbers. The program also builds without its two folders.
if(EXISTS ${PROJECT_SOURCE_DIR}/model/tables)
    add_layer(table_files WHOLE TREES model/tables/files LINK data storage)
    target_compile_definitions(table_files_objects PRIVATE ONNX_ML=1 ONNX_NAMESPACE=onnx)
    add_layer(table_views WHOLE TREES ui/tables GLUE LINK ui)
else()
    add_library(table_files INTERFACE)
    add_library(table_views INTERFACE)
endif()

# Resources this large are linked in as they are, since compiling them as source would take minutes.
qt_add_big_resources(built_in_data resources/data/data.qrc OPTIONS --no-compress)
set_target_properties(rcc_object_data PROPERTIES INTERPROCEDURAL_OPTIMIZATION OFF) # rcc edits its machine code
target_sources(data PRIVATE ${built_in_data})
file(GLOB lesson_files CONFIGURE_DEPENDS resources/lessons/*.yaml)
qt_add_resources(lessons lessons PREFIX / BASE resources FILES ${lesson_files})
file(GLOB page_files CONFIGURE_DEPENDS resources/page/*.html resources/page/*.css resources/page/*.js)
qt_add_resources(ui page PREFIX / BASE resources FILES ${page_files})
qt_add_resources(ui icon PREFIX / BASE resources FILES resources/package/disenib.svg)
qt_add_translation(catalogues translations/disenib_zh_CN.ts OPTIONS -silent)
qt_add_resources(ui catalogues PREFIX /translations BASE ${PROJECT_BINARY_DIR} FILES ${catalogues})

file(GLOB app_sources CONFIGURE_DEPENDS app/*.cpp app/*.h)
add_executable(disenib ${app_sources})
target_link_libraries(disenib PRIVATE learning ui table_files table_views)
target_compile_options(disenib PRIVATE ${lightly_optimised})

add_subdirectory(tests)
add_subdirectory(resources/package)
