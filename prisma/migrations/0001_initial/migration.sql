-- CreateTable
CREATE TABLE "ViewRevision" (
    "id" INTEGER NOT NULL,
    "revision" INTEGER NOT NULL,

    CONSTRAINT "ViewRevision_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Setting" (
    "key" TEXT NOT NULL,
    "value" TEXT NOT NULL,

    CONSTRAINT "Setting_pkey" PRIMARY KEY ("key")
);

-- CreateTable
CREATE TABLE "Connection" (
    "id" TEXT NOT NULL,
    "label" TEXT NOT NULL,
    "enabled" BOOLEAN NOT NULL DEFAULT true,
    "paused" BOOLEAN NOT NULL DEFAULT false,
    "perAgent" BOOLEAN NOT NULL DEFAULT false,
    "transport" TEXT NOT NULL,
    "transportVersion" TEXT NOT NULL,
    "limits" TEXT NOT NULL,
    "screens" TEXT,
    "revision" TEXT NOT NULL,
    "era" TEXT,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Connection_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Offer" (
    "connectionId" TEXT NOT NULL,
    "tools" TEXT NOT NULL,
    "listedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Offer_pkey" PRIMARY KEY ("connectionId")
);

-- CreateTable
CREATE TABLE "Grant" (
    "connectionId" TEXT NOT NULL,
    "remoteName" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "allowed" BOOLEAN NOT NULL,
    "writeAllowed" BOOLEAN NOT NULL,
    "readOnly" BOOLEAN NOT NULL,
    "pin" TEXT,
    "fingerprint" TEXT,
    "keepWording" BOOLEAN NOT NULL,
    "drift" TEXT,
    "admitted" BOOLEAN NOT NULL,

    CONSTRAINT "Grant_pkey" PRIMARY KEY ("connectionId","remoteName")
);

-- CreateTable
CREATE TABLE "Report" (
    "id" SERIAL NOT NULL,
    "connectionId" TEXT NOT NULL,
    "at" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "cause" TEXT NOT NULL,
    "actorName" TEXT,
    "digest" TEXT NOT NULL,
    "counts" TEXT NOT NULL,
    "body" TEXT NOT NULL,

    CONSTRAINT "Report_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "PublishedName" (
    "toolId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "folded" TEXT NOT NULL,

    CONSTRAINT "PublishedName_pkey" PRIMARY KEY ("toolId")
);

-- CreateTable
CREATE TABLE "RemovedConnection" (
    "id" TEXT NOT NULL,

    CONSTRAINT "RemovedConnection_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Rule" (
    "id" TEXT NOT NULL,
    "connectionId" TEXT NOT NULL,
    "remoteName" TEXT NOT NULL,
    "mode" TEXT NOT NULL,
    "conditions" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Rule_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Waiver" (
    "id" TEXT NOT NULL,
    "connectionId" TEXT NOT NULL,
    "remoteName" TEXT NOT NULL,
    "agentId" TEXT NOT NULL,
    "category" TEXT NOT NULL,
    "conditions" TEXT NOT NULL,
    "dailyLimit" INTEGER,
    "expiresAt" TIMESTAMP(3),
    "usedOn" INTEGER NOT NULL DEFAULT 0,
    "uses" INTEGER NOT NULL DEFAULT 0,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Waiver_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "UpstreamSignIn" (
    "connectionId" TEXT NOT NULL,
    "state" TEXT,
    "pendingHash" TEXT,
    "pendingActor" TEXT,
    "leaseHolder" TEXT,
    "leaseEndsAt" TIMESTAMP(3),

    CONSTRAINT "UpstreamSignIn_pkey" PRIMARY KEY ("connectionId")
);

-- CreateIndex
CREATE INDEX "Report_connectionId_id_idx" ON "Report"("connectionId", "id");

-- CreateIndex
CREATE UNIQUE INDEX "PublishedName_folded_key" ON "PublishedName"("folded");

-- CreateIndex
CREATE INDEX "Rule_connectionId_idx" ON "Rule"("connectionId");

-- CreateIndex
CREATE INDEX "Waiver_connectionId_idx" ON "Waiver"("connectionId");

-- CreateIndex
CREATE UNIQUE INDEX "UpstreamSignIn_pendingHash_key" ON "UpstreamSignIn"("pendingHash");

-- AddForeignKey
ALTER TABLE "Offer" ADD CONSTRAINT "Offer_connectionId_fkey" FOREIGN KEY ("connectionId") REFERENCES "Connection"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Grant" ADD CONSTRAINT "Grant_connectionId_fkey" FOREIGN KEY ("connectionId") REFERENCES "Connection"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Report" ADD CONSTRAINT "Report_connectionId_fkey" FOREIGN KEY ("connectionId") REFERENCES "Connection"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Rule" ADD CONSTRAINT "Rule_connectionId_fkey" FOREIGN KEY ("connectionId") REFERENCES "Connection"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Waiver" ADD CONSTRAINT "Waiver_connectionId_fkey" FOREIGN KEY ("connectionId") REFERENCES "Connection"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "UpstreamSignIn" ADD CONSTRAINT "UpstreamSignIn_connectionId_fkey" FOREIGN KEY ("connectionId") REFERENCES "Connection"("id") ON DELETE CASCADE ON UPDATE CASCADE;
