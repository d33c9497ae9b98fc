<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-separatrix">
    <comment>Separatrix project</comment>
    <comment xml:lang="zh_CN">Separatrix 项目</comment>
    <icon name="separatrix"/>
    <glob pattern="*.separatrix"/>
    <magic priority="50">
      <match type="string" offset="0" value="\x89SEPARATRIX\n"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-separatrix-lesson">
    <comment>Separatrix lesson</comment>
    <comment xml:lang="zh_CN">Separatrix 课程</comment>
    <icon name="separatrix"/>
    <glob pattern="*.lesson"/>
  </mime-type>
</mime-info>
