7 4 3 2 254
CAF…

ice tea
COCOA
aa D T H Kee J H I Qtt T V O LAAOOCCOOCCee D VCC Pcc IAA B YiiFF B N V…… L T G Z