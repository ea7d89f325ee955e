<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-disenib-run">
    <comment>DisenIB run</comment>
    <comment xml:lang="zh_CN">DisenIB 运行文件</comment>
    <icon name="disenib"/>
    <glob pattern="*.disenib"/>
  </mime-type>
</mime-info>
